import { counted, listNames, showCost, showCount } from "@orchestra/core/report";
import type { AttemptDocument, ComparisonDocument, EvaluationDocument, SystemScoreDocument } from "@orchestra/eval";
import { oneLine, showDuration } from "../terminal/style.ts";
import { numeric, tableLines } from "../terminal/table.ts";
import { changeSections } from "./change.ts";
import {
  attemptCell,
  caseTable,
  cell,
  MOST_LISTED,
  paint,
  points,
  prose,
  showShare,
  uncertainty,
  width,
} from "./layout.ts";
import { troubleLines } from "./troubles.ts";

export function evaluationReport(evaluation: EvaluationDocument, detailed: boolean): string {
  const { ensemble, case_count, score, systems } = evaluation;
  const subject = systems[0]?.model ? listNames(systems.map(({ name }) => name)) : ensemble;
  const method = score.model_judged
    ? `model-judged by ${score.method.replace(/^judge:/, "")}`
    : `scored by ${score.method}`;
  const sections = [
    [paint("bold", prose(`${subject} on ${counted(case_count, "case")}, ${method}`))],
    scoreTable(systems),
    verdictLines(evaluation).map(prose),
    troubleLines(evaluation, detailed).map(prose),
    differenceTable(evaluation, detailed),
    ...changeSections(evaluation, detailed),
    footnotes(evaluation).map((line) => paint("dim", prose(line))),
  ];
  return `${sections.flatMap((lines) => lines.join("\n") || []).join("\n\n")}\n`;
}

function scoreTable(systems: readonly SystemScoreDocument[]): string[] {
  const figures = numeric("Correct", "Accuracy", "95% CI", "Calls", "Cost", "Median");
  const rows = systems.map(({ name, correct, total, accuracy, interval, calls, latency_ms: { median }, ...cost }) => [
    oneLine(name),
    `${showCount(correct)}/${showCount(total)}`,
    showShare(accuracy),
    interval?.map(points).join("–") ?? "–",
    showCount(calls),
    showCost(cost.cost_usd, false) + (cost.cost_incomplete && cost.cost_usd ? "+" : ""),
    median === null ? "–" : median < 1000 ? `${median}ms` : showDuration(median),
  ]);
  return tableLines([{ title: "System" }, ...figures], rows, width());
}

function verdictLines({ ensemble, status, systems, comparison }: EvaluationDocument): string[] {
  const isCutShort = status === "stopped" || status === "cancelled";
  const lines = isCutShort ? ["Unfinished: accuracy is of the finished cases, calls and cost of all begun."] : [];
  if (!comparison) return systems.length > 1 ? [...lines, "No other system has answers to compare with."] : lines;
  const { baseline, pairs, wins, losses, difference, interval, p_value, within_noise } = comparison;
  const side = difference > 0 ? "ahead of" : "behind";
  const lead = difference === 0 ? "level with" : `${points(Math.abs(difference))} points ${side}`;
  const best = systems[0]?.model ? "the best of the others" : "the best baseline";
  const rival = systems.length > 2 ? `${best}, ${baseline}` : baseline;
  return [
    ...lines,
    `${ensemble} is ${lead} ${rival}: ${within_noise ? "within" : "beyond"} noise.`,
    `Of ${counted(pairs, "case")} it wins ${showCount(wins)} and loses ${showCount(losses)} ` +
      `(${uncertainty(interval, p_value)}).`,
    ...costLine(systems, comparison, status === "completed"),
  ];
}

function costLine(
  systems: readonly SystemScoreDocument[],
  { baseline }: ComparisonDocument,
  isWhole: boolean,
): string[] {
  const [ours, theirs] = [systems[0], systems.find(({ name }) => name === baseline)];
  if (!isWhole || !ours || !theirs?.cost_usd || ours.cost_incomplete || theirs.cost_incomplete) return [];
  const ratio = (ours.cost_usd ?? 0) / theirs.cost_usd;
  return [`It costs ${ratio < 1 ? `${Math.round(100 * ratio)}%` : `${ratio.toFixed(1)} times`} as much.`];
}

function differenceTable({ systems, cases, comparison }: EvaluationDocument, detailed: boolean): string[] {
  if (!comparison?.differing.length) return [];
  const { baseline, differing } = comparison;
  const columns = [0, systems.findIndex(({ name }) => name === baseline)];
  const shown = differing.slice(0, detailed ? undefined : MOST_LISTED).flatMap((at) => cases[at] ?? []);
  const rows = shown.map(({ id, input, expected, results }) => [
    ...[id, input, expected].map(cell),
    ...columns.map((column) => attemptCell(results[column] as AttemptDocument)),
  ]);
  const titles = ["Case", "Input", "Expected", ...columns.map((column) => cell(systems[column]?.name))];
  return caseTable("Where they differ:", titles, rows, differing.length);
}

const callsOf = ({ calls, cost_usd, cost_incomplete }: EvaluationDocument["paid"]): string =>
  `${counted(calls, "call")} (${showCost(cost_usd, cost_incomplete)})`;

function footnotes({ score, systems, paid, from_store: stored }: EvaluationDocument): string[] {
  const sources = [...new Set(systems.flatMap(({ instructions_from }) => instructions_from ?? []))];
  const isBare = systems.some((each) => each.model && !each.instructions_from && !each.system_prompt);
  const bill = `This run paid for ${callsOf(paid)}, and the answer store saved ${callsOf(stored)}.`;
  const judging = `${showCount(score.calls)} calls (${showCost(score.cost_usd, score.cost_incomplete)})`;
  return [
    ...(sources.length > 0 ? [`Models alone were given the instructions of: ${listNames(sources)}.`] : []),
    ...(isBare ? ["A model alone had no instructions; --baseline-system-prompt gives it some."] : []),
    ...(stored.calls > 0 ? [`Each system is priced as if it ran alone. ${bill}`] : []),
    ...(score.model_judged ? [`The judge made ${judging}, which no system's cost includes.`] : []),
  ];
}
