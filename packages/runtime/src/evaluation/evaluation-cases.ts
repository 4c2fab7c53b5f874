import { OrchestraError } from "@orchestra/core";
import { DEFAULT_LIMITS } from "@orchestra/core/internal";
import { inOrder } from "@orchestra/core/internal/node";
import { FaultsError } from "@orchestra/core/node";
import { type CasesFile, loadCases } from "@orchestra/data";
import { type Scorer, withoutExpected } from "@orchestra/eval/internal";
import type { LoadedEnsemble, Project } from "@orchestra/project";
import { unknownColumns } from "@orchestra/project/internal";
import type { StoredRequest } from "./request.ts";

/** The cases that a request takes from its file. It refuses a table that lacks a column which the ensembles read. */
export async function evaluationCases(
  { cwd, settings }: Project,
  request: Pick<StoredRequest, "cases" | "column" | "sheet" | "limit">,
  { faultOf }: Pick<Scorer, "faultOf">,
  ensembles: readonly LoadedEnsemble[],
  needsExpected = true,
): Promise<CasesFile> {
  const { column, sheet, limit } = request;
  if (column?.trim().toLowerCase() === "expected") {
    throw new OrchestraError("invalid_input", "The expected answers cannot be the input. Name another with --column.");
  }
  const rowReferences = ensembles.flatMap((ensemble) => ensemble.rowReferences ?? []);
  // An ensemble that reads its row needs no column for the input.
  const needs = (["input", "expected"] as const).filter((name) =>
    name === "input" ? rowReferences.length === 0 : needsExpected,
  );
  const file = await loadCases(request.cases, { cwd, column, sheet, needs, faultOf, limit: settings.input });

  const cases = file.cases.slice(0, limit);
  const { maxInstances = DEFAULT_LIMITS.maxInstances } = settings.limits;
  if (cases.length > maxInstances) {
    const message = `${request.cases} has ${cases.length} cases, past the limit of ${maxInstances}.`;
    throw new OrchestraError("limit_exceeded", `${message} Take fewer with --limit.`);
  }
  const columns = [...new Set(cases.flatMap(({ row }) => Object.keys(withoutExpected(row))))];
  const name = `${request.cases}, without its expected answers,`;
  const faults = unknownColumns({ rowReferences }, { name, columns });
  if (faults.length > 0) throw new FaultsError("invalid_input", inOrder(faults), cwd);
  return { ...file, cases };
}
