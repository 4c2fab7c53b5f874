import { counted, showCost, showCount } from "@orchestra/core/report";
import type { TuningDocument } from "@orchestra/eval";
import { paint, prose, showShare, signed } from "../eval/layout.ts";
import { costWord, type Result, showAmount, showCostShare } from "./figures.ts";
import { frontierSections } from "./frontier.ts";

export function tuningReport(tuning: TuningDocument): string {
  const { ensemble, agent, cases, score, measure, result, output } = tuning;
  const count = cases.measured === cases.total ? "" : `${showCount(cases.measured)} of `;
  const method = `${measure === "accuracy" ? "scored" : "compared"} by ${score}`;
  const heading = `${agent} of ${ensemble} on ${count}${counted(cases.total, "case")}, ${method}`;
  const written = output === undefined ? "No file was written: -o FILE writes this choice." : `Wrote ${output}`;
  const sections = [
    [paint("bold", prose(heading))],
    ...(result ? resultSections(tuning, result) : []),
    [...modelLines(tuning), spendingLine(tuning)].map(prose),
    result ? [prose(written)] : [],
  ];
  return `${sections.flatMap((lines) => lines.join("\n") || []).join("\n\n")}\n`;
}

function resultSections(tuning: TuningDocument, result: Result): string[][] {
  const verdict = result.verdict.kind === "improved" ? improvement(tuning, result) : [[noImprovement(tuning, result)]];
  const caveat = `This is agreement with ${result.baseline}, not accuracy: where that model is wrong, agreeing counts.`;
  const notes = [...(tuning.measure === "agreement" ? [caveat] : []), ...moreCases(tuning, result)];
  const title = tuning.measure === "accuracy" ? "Accuracy" : "Agreement";
  return [...[...verdict, notes].map((lines) => lines.map(proseKeepingIndent)), ...frontierSections(result, title)];
}

const proseKeepingIndent = (line: string): string => (line.startsWith("  ") ? `  ${prose(line.trim())}` : prose(line));

function improvement({ goal, measure }: TuningDocument, result: Result): string[][] {
  const { choice, baseline, unit, held_out: heldOut, saving_per_thousand: saving } = result;
  const { score, gap, cost_share: cost } = heldOut;
  const range = (interval: readonly number[], show: (end: number) => string): string =>
    `(95% CI ${interval.map(show).join(" to ")})`;
  const amount = (figure: number): string => showAmount(figure, unit);
  const figures = [
    "On cases that had no part in the choice:",
    `  ${measure} ${showShare(score.value)} ${range(score.interval, showShare)}`,
    goal.kind !== "agreement" &&
      `  ${signed(gap.value)} points against ${baseline}, the best single model ${range(gap.interval, signed)}`,
    `  ${showCostShare(cost.value)} of the ${costWord(unit)} of ${baseline} ${range(cost.interval, showCostShare)}`,
    saving &&
      saving.value > 0 &&
      `  ${amount(saving.value)} saved on each 1,000 inputs ${range(saving.interval, amount)}`,
  ];
  const steps = choice.tiers.map((tier, at) => `  ${at + 1}. ${stepOf(tier, at)}`);
  return [[`${aimOf(goal, baseline)}:`, ...steps], figures.filter((line) => typeof line === "string")];
}

function aimOf(goal: TuningDocument["goal"], baseline: string): string {
  if (goal.kind === "accuracy") return `The most accurate at no more than the cost of ${baseline}`;
  if (goal.kind === "agreement")
    return `The cheapest that agrees with ${baseline} on ${plain(goal.agreement)}% of inputs`;
  return `The cheapest within ${plain(goal.tolerance)} point${goal.tolerance === 0.01 ? "" : "s"} of ${baseline}`;
}

const plain = (share: number): number => Number((100 * share).toPrecision(10));

const inWords = (names: readonly string[]): string =>
  [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");

function stepOf({ models, weights, count_earlier, accept }: Result["choice"]["tiers"][number], at: number): string {
  const ask = `${at === 0 ? "Ask" : "Otherwise ask"} ${inWords(models)}`;
  if (accept === "agree") return `${ask}, and stop if ${count_earlier ? "all so far" : "they"} agree.`;
  if (accept) return `${ask}, and stop unless a learned gate says that asking more is worth it.`;
  if (models.length === 1 && !count_earlier) return `${ask}.`;
  return `${ask}, and take the ${weights ? "weighted " : ""}vote${count_earlier ? " of all the replies" : ""}.`;
}

function noImprovement({ goal }: TuningDocument, { verdict, baseline, singles }: Result): string {
  const { value = 0, interval = [] } = singles.find(({ label }) => label === baseline)?.score ?? {};
  const accuracy = ` Its accuracy is ${showShare(value)} (95% CI ${interval.map(showShare).join(" to ")}).`;
  const rival = goal.kind === "agreement" ? `the reference, ${baseline}` : `the best single model, ${baseline}`;
  const finding =
    verdict.kind === "too-few-cases" ? "The cases are too few to show that anything beats" : "Nothing is shown to beat";
  return `${finding} ${rival}, so the choice is that model alone.${goal.kind === "agreement" ? "" : accuracy}`;
}

function moreCases({ cases }: TuningDocument, { verdict, unproven, baseline, unit }: Result): string[] {
  const needed = verdict.kind === "too-few-cases" ? verdict.cases_needed : unproven?.cases_needed;
  if (needed === undefined) return [];
  const more = `About ${counted(needed, "case")}, ${showCount(Math.max(0, needed - cases.measured))} more than these,`;
  if (!unproven) return [`${more} would tell.`];
  const cost = `${showCostShare(unproven.cost_share)} of the ${costWord(unit)} of ${baseline}`;
  return [`${more} would tell whether a choice at ${cost} meets the goal.`];
}

function modelLines({ models, cases, result }: TuningDocument): string[] {
  const isSearched = (name: string): boolean => !result || result.singles.some(({ label }) => label === name);
  const paid = models.flatMap(({ name, dropped }) => (dropped || isSearched(name) ? [] : name));
  const unusable = models
    .filter(({ without_answer }) => without_answer > 0)
    .map(({ name, without_answer: lacking, cases: asked }, at) =>
      at === 0
        ? `${name} gave no usable answer in ${showCount(lacking)} of ${counted(asked, "case")}`
        : `${name} in ${showCount(lacking)} of ${showCount(asked)}`,
    );
  return [
    ...(paid.length > 0 ? [`As ${result?.baseline} is free, the search left out ${inWords(paid)}.`] : []),
    ...models.flatMap(({ name, dropped, cases: asked }) =>
      dropped ? `${name} was dropped as hopeless after ${counted(asked, "case")}.` : [],
    ),
    ...(unusable.length > 0 ? [`${inWords(unusable)}.`] : []),
    ...(cases.skipped > 0 ? [`A condition skipped the agent in ${counted(cases.skipped, "case")}.`] : []),
  ];
}

function spendingLine({ spending, result }: TuningDocument): string {
  const { cost_usd: cost, paid_usd: paid, calls, seconds } = spending;
  const time = `${showAmount(seconds, "seconds")} of the models' time`;
  const took =
    result?.unit === "seconds" ? `took ${time}${cost ? ` and ${showCost(cost)}` : ""}` : `cost ${showCost(cost)}`;
  const repaid = result?.repaid_after ? `, which ${counted(result.repaid_after, "input")} would repay` : "";
  const now = `This run made ${counted(calls, "call")}${paid === cost ? "" : ` and paid ${showCost(paid)}`}.`;
  return `Tuning ${took}${result ? "" : " so far"}${repaid}. ${now}`;
}
