import { type Fault, OrchestraError } from "@orchestra/core";
import { checkCases, nameCases, type Scorer } from "@orchestra/eval/internal";
import type { Project } from "@orchestra/project";
import { evaluationCases } from "../evaluation/evaluation-cases.ts";
import type { AnyEnsemble } from "../runs/controls.ts";
import type { TuningCase, TuningRequest } from "./request.ts";
import type { TuningSetup } from "./setup.ts";

interface ReadCases {
  readonly cases: TuningSetup["cases"];
  /** They have expected answers, and the request uses them. */
  readonly isLabelled: boolean;
  readonly warnings: readonly Fault[];
}

const hasExpected = ({ expected }: TuningCase): boolean => expected !== undefined;

/** Reads and checks the cases as an evaluation does. Without a `scorer`, expected answers are passed over. */
export async function tuningCases(
  project: Project,
  request: TuningRequest,
  ensemble: AnyEnsemble,
  scorer: Scorer | undefined,
): Promise<ReadCases> {
  const read = async (
    needsExpected: boolean,
  ): Promise<{ cases: readonly TuningCase[]; warnings: readonly Fault[] }> => {
    const { cases, limit } = request;
    if (typeof cases !== "string") return { cases: cases.slice(0, limit), warnings: [] };
    return evaluationCases(project, { ...request, cases }, scorer ?? {}, [ensemble], needsExpected);
  };
  const { cases, warnings } = await read(false);
  if (cases.length === 0) throw new OrchestraError("invalid_input", "There are no cases. Give at least one.");
  const isLabelled = scorer !== undefined && cases.some(hasExpected);
  // Read like this, a file is refused with the line of each case that lacks one.
  if (isLabelled && !cases.every(hasExpected)) await read(true);
  const given = cases.map((each) => ({ expected: undefined, ...each }));
  if (isLabelled) checkCases(given, scorer);
  // A name is a digest, so this order is random and yet the same each time. The first cases of a sorted file would
  // drop a model that is weak on one kind of input alone.
  const named = [...nameCases(given)].sort(([a], [b]) => (a < b ? -1 : 1));
  return { cases: new Map(named), isLabelled, warnings };
}
