import { counted, listNames, showCount } from "@orchestra/core/report";
import type {
  AttemptDocument,
  CasePair,
  CaseResultDocument,
  EvaluationChange,
  EvaluationDocument,
} from "@orchestra/eval";
import { attemptCell, caseTable, cell, MOST_LISTED, prose, showP, signed, uncertainty } from "./layout.ts";

/** With fewer cases, even the loss of them all is within noise. */
const FEWEST_TO_TELL = 6;

const VERDICTS: Readonly<Record<EvaluationChange["verdict"], string>> = {
  worse: "is worse, beyond noise",
  better: "is better, beyond noise",
  within_noise: "is within noise",
  unclear: "may be worse: too many cases cannot be compared",
};

/** What has changed since the earlier evaluation, as sections of the report. */
export function changeSections(evaluation: EvaluationDocument, detailed: boolean): string[][] {
  const { change, cases } = evaluation;
  if (!change) return [];
  const table = (heading: string, pairs: readonly CasePair[]): string[] => {
    const rows = pairs.slice(0, detailed ? undefined : MOST_LISTED).map(({ after }) => {
      const { id, input, expected, results } = cases[after] as CaseResultDocument;
      return [...[id, input, expected].map(cell), attemptCell(results[0] as AttemptDocument)];
    });
    return caseTable(heading, ["Case", "Input", "Expected", "Now"], rows, pairs.length);
  };
  return [changeLines(evaluation).map(prose), table("Broke:", change.broke), table("Fixed:", change.fixed)];
}

/** The verdict, its figures, and the cases that had no part in it. */
export function changeLines({ ensemble, cases, change }: EvaluationDocument): string[] {
  if (!change) return [];
  const { run_id, system, verdict, pairs, broke, fixed, answered, changed, pending, added, removed, repeats } = change;
  const earlier = [system !== ensemble && system, run_id].filter(Boolean).join(" in ");
  const changedIds = changed.map(({ after }) => String(cases[after]?.id));
  const leftOut = [
    added.length > 0 && `${showCount(added.length)} added`,
    removed.length > 0 && `${showCount(removed.length)} removed`,
    pending.length > 0 && `${showCount(pending.length)} unfinished`,
    changed.length > 0 && `${showCount(changed.length)} with a new expected answer or mark (${listNames(changedIds)})`,
  ].filter(Boolean);
  return [
    `Against the earlier evaluation${earlier && ` (${earlier})`}, ${ensemble} ${VERDICTS[verdict]}.`,
    pairs > 0 &&
      `Of ${counted(pairs, "case")}, ${showCount(broke.length)} broke and ${showCount(fixed.length)} got fixed: ` +
        `${signed(change.difference)} points (${uncertainty(change.interval, change.p_value)}).`,
    (answered.broke !== broke.length || answered.fixed !== fixed.length) &&
      `Leaving out failed calls, ${showCount(answered.broke)} broke and ${showCount(answered.fixed)} got fixed (${showP(answered.p_value)}).`,
    leftOut.length > 0 && `Cases not compared: ${leftOut.join(", ")}.`,
    repeats > 0 && `A repeated case counts once, which leaves out ${counted(repeats, "row")}.`,
    pairs < FEWEST_TO_TELL && `It takes at least ${FEWEST_TO_TELL} cases to show a loss beyond noise.`,
  ].filter((line) => line !== false);
}
