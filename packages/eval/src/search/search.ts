import { bucketsOf } from "@orchestra/core/internal";
import { answerOf, type Candidate } from "./candidate.ts";
import { cheaperThan, worthMoreCases } from "./cases-needed.ts";
import { likeliestPoint, provenPoint, type Standard, standardOf } from "./choose.ts";
import type { Comparison } from "./evidence.ts";
import { baselineFigures, figuresOf, frontierOf, singleOf } from "./figures.ts";
import { foldsOf, shuffled } from "./folds.ts";
import type { SearchGoal, SearchInput, SearchReply } from "./input.ts";
import { type Path, type PathPoint, pathOf, type Study } from "./path.ts";
import { candidateOf } from "./policy.ts";
import type { SearchResult, SearchVerdict } from "./result.ts";
import { columnsOf, compare, type Rows, sumOver } from "./table.ts";

const CONFIDENCE = 0.95;
const BUSY_MS = 50;

interface Decision {
  readonly study: Study;
  /** All the cases, shuffled. */
  readonly rows: Rows;
  readonly standard: Standard;
  readonly path: Path;
  readonly chosen: PathPoint | undefined;
}

/** What `search` chooses, in a fifth of the time and with none of its figures. Benchmarks measure it by themselves. */
export async function choiceFor(input: SearchInput): Promise<Pick<SearchResult, "candidate" | "baseline">> {
  const { path, chosen } = await decide(input);
  return { candidate: candidateAt(path, chosen), baseline: path.baseline.name };
}

/** Finds the ensemble that best meets a goal, from recorded replies alone. The same input gives the same result. */
export async function search(input: SearchInput): Promise<SearchResult> {
  const { goal } = input;
  const decision = await decide(input);
  const { study, rows, standard, path, chosen } = decision;
  const { baseline, points } = path;
  const singles = study.columns.map((column) => singleOf(column, baseline));
  const whole = sumOver(baseline.cost, rows);
  const alone = study.columns.map((column) => ({ ...compare(column, baseline), cost: sumOver(column.cost, rows) }));
  const contenders =
    goal.kind === "accuracy"
      ? points.slice(-1).filter(() => !chosen)
      : cheaperThan([...alone, ...points], chosen?.cost ?? whole);
  const hope = worthMoreCases(contenders, standard);
  const kept: SearchVerdict = hope ? { kind: "too-few-cases", casesNeeded: hope.casesNeeded } : { kind: "baseline" };
  return {
    verdict: chosen ? { kind: "improved" } : kept,
    candidate: candidateAt(path, chosen),
    baseline: baseline.name,
    heldOut: chosen
      ? figuresOf(await crossValidate(input, decision), chosen, baseline, goal)
      : baselineFigures(baseline),
    singles,
    frontier: frontierOf(path, singles),
    ...(hope && { unproven: { costShare: hope.cost / whole, casesNeeded: hope.casesNeeded } }),
  };
}

async function decide(input: SearchInput): Promise<Decision> {
  const { texts, goal, confidence = CONFIDENCE, seed = 0 } = input;
  const study = await studyOf(input);
  const rows = shuffled(texts.length, seed);
  const path = await pathOf(study, rows);
  const standard = standardOf(goal, confidence);
  return { study, rows, standard, path, chosen: provenPoint(tested(path, goal), standard) };
}

async function studyOf(input: SearchInput): Promise<Study> {
  const { texts, goal, signal } = input;
  let rested = performance.now();
  const pause = async (): Promise<void> => {
    if (performance.now() - rested > BUSY_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
    signal?.throwIfAborted();
  };
  const buckets: Uint16Array[] = [];
  for (const text of texts) {
    await pause();
    buckets.push(bucketsOf(text));
  }
  return { columns: columnsOf(input), buckets, goal, pause };
}

/** The most accurate is that of the highest budget. To take the best of all would be to take the luckiest. */
const tested = ({ points }: Path, goal: SearchGoal): readonly PathPoint[] =>
  goal.kind === "accuracy" ? points.slice(-1) : points;

const candidateAt = ({ baseline, words }: Path, point: PathPoint | undefined): Candidate =>
  point ? candidateOf(point.policy, words) : { tiers: [{ models: [baseline.name] }] };

/** Repeats the whole search without each fold, and tries what it would write on that fold. */
async function crossValidate(input: SearchInput, decision: Decision): Promise<Comparison> {
  const { texts, models, goal } = input;
  const { study, rows, standard } = decision;
  const { baseline } = decision.path;
  const replies = new Map(models.map(({ name, replies }) => [name, replies]));
  const rightOf = new Map(study.columns.map(({ name, right }) => [name, right]));
  const comparison = { wins: 0, losses: 0, cases: rows.length };
  for (const { heldOut, others } of foldsOf(rows)) {
    const path = await pathOf(study, others);
    // With fewer cases the search would be more cautious than the real one was, or keep the baseline, which never
    // loses. Either would flatter the ensemble that is written.
    const points = tested(path, goal);
    const point = provenPoint(points, standard, rows.length / others.length) ?? likeliestPoint(points, standard);
    const candidate = candidateAt(path, point);
    for (const row of heldOut) {
      await study.pause();
      const answered = answerOf(candidate, texts[row] as string, (name) => replies.get(name)?.[row] as SearchReply);
      // A reference that fails says the same as it does alone.
      const model = answered.model ?? (candidate.tiers.at(-1)?.models[0] as string);
      const gap = (rightOf.get(model)?.[row] as number) - (baseline.right[row] as number);
      if (gap > 0) comparison.wins++;
      if (gap < 0) comparison.losses++;
    }
  }
  return comparison;
}
