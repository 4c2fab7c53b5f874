import { stringifyJson } from "../json/exact-json.ts";
import type { Usage } from "../model/usage.ts";
import { figuresOf, type UsageFigures } from "../record/usage-figures.ts";

/** A response for reading: text as it is, anything else as indented JSON. */
export function showResponse(response: unknown): string {
  return typeof response === "string" ? response : stringifyJson(response, 2);
}

/** `1,200`. Without `Intl`, which takes longer to start than a short run takes. */
export const showCount = (count: number): string => String(count).replaceAll(/\B(?=(\d{3})+$)/g, ",");

/** `1 run`, `1,200 runs`. */
export const counted = (count: number, noun: string): string => `${showCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** `$0.0123`, or `unknown`. An `incomplete` cost is a lower bound. */
export function showCost(costUsd: number | null, incomplete = false): string {
  if (costUsd === null) return "unknown";
  const digits = costUsd === 0 || costUsd >= 1 ? 2 : Math.max(4, Math.min(10, 1 - Math.floor(Math.log10(costUsd))));
  const amount = `$${costUsd.toFixed(digits)}`;
  return incomplete ? `${amount} + unknown` : amount;
}

/** The cost of some usage, in either of its spellings. */
export function costOf(usage: Usage | UsageFigures): string {
  const { cost_usd, cost_incomplete } = "cost_usd" in usage ? usage : figuresOf(usage);
  return showCost(cost_usd, cost_incomplete);
}

/** A model's name without its vendor or owner. */
export const shortModel = (id: string): string => id.slice(id.lastIndexOf("/") + 1);

/** Text that cannot drive a terminal. Line breaks and tabs stay; other control characters become visible. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replaceAll(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : "\ufffd";
  });
}

/** How many instances succeeded. Items that a condition passed over are counted apart, since they are no loss. */
export function showInstances(instances: readonly { status: string; bypassed?: boolean }[]): string {
  const succeeded = instances.filter(({ status }) => status === "success").length;
  const bypassed = instances.filter((instance) => instance.bypassed).length;
  const rest = bypassed > 0 ? ` A condition skipped ${bypassed} more.` : "";
  return `${succeeded} of ${instances.length - bypassed} instances succeeded.${rest}`;
}

/** A figure of a plan with what each item of an unbounded fan-out adds: `3`, `2/item` or `3 + 2/item`. */
export function showPlanned<Figures>(
  totals: NoInfer<Figures> & { readonly per_item: Figures | null },
  pick: (figures: Figures) => number | null,
  show: (figure: number) => string,
  unit = "/item",
): string {
  const [fixed, each] = [pick(totals), totals.per_item ? pick(totals.per_item) : 0];
  if (fixed === null || each === null) return "unknown";
  if (each === 0) return show(fixed);
  return `${fixed === 0 ? "" : `${show(fixed)} + `}${show(each)}${unit}`;
}
