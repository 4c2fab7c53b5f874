import type { Usage } from "@orchestra/core";
import { printable, showCost, showCount, showResponse } from "@orchestra/core/report";
import { type CouncilResult, describeDegradation } from "@orchestra/council";
import { oneLine, type Paint, painterFor, showDuration, widthOf, wrapped } from "../terminal/style.ts";
import { numeric, tableLines } from "../terminal/table.ts";

export function failureLines({ meta }: CouncilResult): string[] {
  const lines = meta.failures.map(
    ({ stage, model, message }) => `stage ${stage}${model ? `, ${model}` : ""}: ${message}`,
  );
  return [...new Set(lines)];
}

/** What went wrong, then the verdict, the ranking and the cost. */
export function verdictReport(result: CouncilResult): string {
  const { stdout } = process;
  const paint = painterFor(stdout);
  const prose = (text: string): string => wrapped(printable(text), stdout);
  const { degraded, writtenBy, stoppedEarly } = result.meta;
  const role = stoppedEarly ? "all answers agreed" : (writtenBy.label ?? writtenBy.role);
  const caveat = [describeDegradation(result), ...failureLines(result).map((line) => `- ${line}`)].join("\n");
  const blocks = [
    degraded && paint("yellow", prose(caveat)),
    [
      `${paint("bold", "Verdict")} ${paint("dim", oneLine(`by ${writtenBy.modelName} (${role})`))}`,
      prose(showResponse(result.finalResult).trimEnd()),
    ].join("\n"),
    rankingBlock(result, paint),
    costBlock(result, paint),
  ];
  return `\n${blocks.filter(Boolean).join("\n\n")}\n`;
}

function rankingBlock({ meta }: CouncilResult, paint: Paint): string | undefined {
  const { aggregateRankings, ties, headToHeadWinner, agreement } = meta;
  if (aggregateRankings.length === 0) return undefined;
  const rows = aggregateRankings.map(({ rank, label, modelName, averageRank, rankingsCount }) => [
    `${rank}${ties.flat().includes(label) ? "=" : ""}`,
    label,
    oneLine(modelName),
    averageRank.toFixed(2),
    String(rankingsCount),
  ]);
  const columns = [{ title: "Rank" }, { title: "Answer" }, { title: "Model" }, ...numeric("Mean place", "Ballots")];
  const [titles = "", ...lines] = tableLines(columns, rows, widthOf(process.stdout));
  const remarks = [
    headToHeadWinner ? `${headToHeadWinner} wins head to head.` : "No answer wins head to head.",
    agreement !== null && `Reviewers agree on ${Math.round(100 * agreement)}% of comparisons.`,
  ];
  return [paint("dim", titles), ...lines, paint("dim", remarks.filter(Boolean).join(" "))].join("\n");
}

function costBlock({ meta }: CouncilResult, paint: Paint): string {
  const { usage, stage1Ms, stage2Ms, stage3Ms, totalMs } = meta;
  const row = (
    title: string,
    { calls, inputTokens, outputTokens, costUsd, unpricedCalls }: Usage,
    ms?: number,
  ): string[] => [
    title,
    ...[calls, inputTokens, outputTokens].map(showCount),
    showCost(costUsd, unpricedCalls > 0),
    ms === undefined ? "" : showDuration(ms),
  ];
  const rows = [
    row("Answers", usage.stage1, stage1Ms),
    row("Reviews", usage.stage2, stage2Ms),
    row("Synthesis", usage.stage3, stage3Ms),
    row("Total", usage.total, totalMs),
    ...(usage.reused.calls > 0 ? [row("Reused", usage.reused)] : []),
  ];
  const columns = [{ title: "Stage" }, ...numeric("Calls", "Tokens in", "out", "Cost", "Time")];
  const [titles = "", ...lines] = tableLines(columns, rows, widthOf(process.stdout));
  return [paint("dim", titles), ...lines.map((line) => (line.startsWith("Total") ? paint("bold", line) : line))].join(
    "\n",
  );
}
