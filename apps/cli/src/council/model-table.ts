import { printable } from "@orchestra/core/report";
import type { ModelListing } from "@orchestra/project";
import { oneLine, wrapped } from "../terminal/style.ts";
import { numeric, tableLines } from "../terminal/table.ts";

function showPrice(price: number | null | undefined): string {
  if (price === null || price === undefined) return "N/A";
  return `$${price > 0 && price < 0.1 ? Number(price.toPrecision(2)) : price.toFixed(2)}`;
}

function tierText({ tier, successor, retiresOn }: ModelListing["models"][number]): string {
  if (!successor) return tier;
  return retiresOn && Date.now() < Date.parse(retiresOn) ? `retires ${retiresOn}` : "retired";
}

/** An id is for copying, so the table is never cut to fit. A narrow terminal loses the names instead. */
export function listingText({ models }: ModelListing): string {
  const isPriced = models.some(({ inputPrice }) => inputPrice !== undefined);
  const columns = [
    { title: "Model" },
    { title: "Name" },
    { title: "Tier" },
    ...(isPriced ? numeric("In", "Out") : []),
    { title: "" },
  ];
  const rows = models.map((model) => {
    const { id, name, inputPrice, outputPrice, isMember, isChairman } = model;
    const marks = [isMember && "default", isChairman && "chairman"].filter(Boolean).join(", ");
    const prices = isPriced ? [inputPrice, outputPrice].map(showPrice) : [];
    return [id, name, tierText(model), ...prices, marks && `[${marks}]`].map(oneLine);
  });
  let lines = tableLines(columns, rows, Number.POSITIVE_INFINITY);
  if (process.stdout.isTTY && lines.some((line) => line.length > process.stdout.columns)) {
    const nameless = rows.map((row) => row.toSpliced(1, 1));
    lines = tableLines(columns.toSpliced(1, 1), nameless, Number.POSITIVE_INFINITY);
  }
  return `${[...lines, ...(isPriced ? ["Prices are US dollars per million tokens."] : [])].join("\n")}\n`;
}

export function defaultsText({ defaults: { members, chairman, files } }: ModelListing): string {
  const lines = [
    `Members: ${members.join(", ")}`,
    `Chairman: ${chairman ?? `the first member, ${members[0]}`}`,
    files.length > 0 ? `Saved in ${files.join(" and ")}` : "These are the built-in defaults.",
  ];
  return `${wrapped(printable(lines.join("\n")), process.stdout)}\n`;
}

export function listingDocument({ models, defaults: { members, chairman = members[0] } }: ModelListing): object {
  return {
    council_models: members,
    chairman,
    models: models.map(({ id, name, tier, successor, retiresOn, inputPrice, outputPrice }) => ({
      id,
      name,
      tier,
      successor,
      retires_on: retiresOn,
      input_price: inputPrice,
      output_price: outputPrice,
    })),
  };
}
