import { shownPath } from "@orchestra/core/node";
import { counted, showCost, showCount } from "@orchestra/core/report";
import { type AnswerTotals, answersReport, type Pruning, pruneAnswers } from "@orchestra/runtime";
import { currentProject } from "../current-project.ts";
import { type FormatFlags, wantsJson } from "../flags/format.ts";
import { table } from "../history/printing.ts";
import { confirmed } from "../terminal/confirm.ts";
import { note, printJson } from "../terminal/messages.ts";
import { numeric } from "../terminal/table.ts";
import type { PruneFlags } from "./answers.definition.ts";

const showSize = (bytes: number): string =>
  bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

const priceOf = ({ cost_usd, cost_incomplete }: AnswerTotals): string =>
  showCost(cost_incomplete && cost_usd === 0 ? null : cost_usd, cost_incomplete);

const figures = (totals: AnswerTotals): string[] => [
  showCount(totals.answers),
  showSize(totals.bytes),
  priceOf(totals),
];

export function answersCommand(flags: FormatFlags): void {
  const project = currentProject();
  const report = answersReport(project);
  const { path, file_bytes, totals, models } = report;
  if (wantsJson(flags)) {
    printJson(report);
  } else if (totals.answers === 0) {
    note("No answers are stored. map, eval and tune store theirs, and so does invoke --reuse.");
  } else {
    const rows = [...models.map((each) => [each.model, ...figures(each)]), ["Total", ...figures(totals)]];
    process.stdout.write(table([{ title: "Model" }, ...numeric("Answers", "Size", "Cost")], rows));
    note(`${shownPath(path, project.cwd)} takes ${showSize(file_bytes)}.`);
  }
}

export async function pruneCommand(flags: PruneFlags): Promise<void> {
  const project = currentProject();
  const { olderThan: olderThanDays, model, all, dryRun, yes } = flags;
  const prune = (isDry?: boolean): Pruning => pruneAnswers(project, { olderThanDays, model, all, dryRun: isDry });
  if (!dryRun && !yes) {
    const { removed } = prune(true);
    if (removed?.answers !== 0 && !(await confirmed(`Remove ${describe(removed)}?`)))
      return note("Nothing was removed.");
  }
  const pruning = prune(dryRun);
  if (wantsJson(flags)) printJson(pruning);
  else if (pruning.removed?.answers === 0) note("There is nothing to remove.");
  else if (dryRun) note(`Would remove ${describe(pruning.removed)}.`);
  else note(`Removed ${describe(pruning.removed)}. The store now takes ${showSize(pruning.file_bytes)}.`);
}

const describe = (removed: AnswerTotals | null): string =>
  removed ? `${counted(removed.answers, "answer")} (cost: ${priceOf(removed)})` : "the damaged store";
