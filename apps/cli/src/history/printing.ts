import { sep } from "node:path";
import { counted } from "@orchestra/core/report";
import type { Project } from "@orchestra/project";
import type { SkippedRun } from "@orchestra/runtime";
import { warn } from "../terminal/messages.ts";
import { oneLine, painterFor, resultWidth, showDuration } from "../terminal/style.ts";
import { type Column, tableLines } from "../terminal/table.ts";

const MOST_WARNINGS = 10;

export function warnOfSkipped({ cwd }: Project, skipped: readonly SkippedRun[]): void {
  for (const { reason } of skipped.slice(0, MOST_WARNINGS)) warn(`${reason.replace(cwd + sep, "")} It is skipped.`);
  if (skipped.length > MOST_WARNINGS) warn(`In all, ${counted(skipped.length, "run")} cannot be read.`);
}

/** Fitted to a terminal. Elsewhere nothing is cut. */
export function table(columns: readonly Column[], rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const [titles = "", ...lines] = tableLines(columns, cells, resultWidth());
  return `${[painterFor(process.stdout)("dim", titles), ...lines].join("\n")}\n`;
}

export const showTime = (ms: number | null): string => (ms === null ? "unknown" : showDuration(ms));
