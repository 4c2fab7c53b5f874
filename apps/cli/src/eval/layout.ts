import { asText, showCount } from "@orchestra/core/report";
import type { AttemptDocument, Interval } from "@orchestra/eval";
import { oneLine, painterFor, widthOf, wrapped } from "../terminal/style.ts";
import { fit, tableLines } from "../terminal/table.ts";

// How the parts of an evaluation's report write figures, cases and prose.

/** The cases in one table, without `--detailed`. */
export const MOST_LISTED = 10;
const CELL_WIDTH = 40;
const WIDTH_OFF_TERMINAL = 120;

export const paint = painterFor(process.stdout);
export const width = (): number => (process.stdout.isTTY ? widthOf(process.stdout) : WIDTH_OFF_TERMINAL);
export const prose = (text: string): string => wrapped(oneLine(text), process.stdout);

export const points = (share: number): string => (100 * share).toFixed(1);
export const signed = (share: number): string => `${share > 0 ? "+" : ""}${points(share)}`;

export const showShare = (share: number | null): string => (share === null ? "–" : `${points(share)}%`);

export const showP = (p: number): string => (p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(p < 0.1 ? 3 : 2)}`);

export const uncertainty = (interval: Interval, p: number): string =>
  `95% CI ${interval.map(signed).join(" to ")} points, ${showP(p)}`;

export const cell = (value: unknown): string =>
  fit(oneLine(asText(value).slice(0, 10 * CELL_WIDTH)), CELL_WIDTH).trimEnd();

export function attemptCell({ status, picked, answer }: AttemptDocument): string {
  return status === "failed" ? "✗ (failed)" : `${status === "correct" ? "✓" : "✗"} ${cell(picked ?? answer)}`;
}

/** `rows` are the first of `total` cases. */
export function caseTable(heading: string, titles: readonly string[], rows: string[][], total: number): string[] {
  if (total === 0) return [];
  const columns = titles.map((title) => ({ title }));
  const more = total - rows.length;
  const rest = more > 0 ? [`And ${showCount(more)} more, which --detailed and evaluation.json list.`] : [];
  return [heading, ...tableLines(columns, rows, width()), ...rest];
}
