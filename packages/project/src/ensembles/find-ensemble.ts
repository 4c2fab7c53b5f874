import { type Fault, isOrchestraError } from "@orchestra/core";
import { is, isRecord } from "@orchestra/core/internal";
import { FaultsError, faultLine } from "@orchestra/core/node";
import type { Origin } from "../config/layers.ts";
import { checkCall, type Project } from "../config/project.ts";
import type { Dialect } from "../dialect/dialect.ts";
import { EnsembleIndex } from "./ensemble-index.ts";
import { loadEnsemble } from "./load-ensemble.ts";
import { agentEntriesOf, nameIn } from "./read-ensemble.ts";

/** An ensemble as its file has it, faults and all. */
export interface FoundEnsemble {
  /** Its file. */
  readonly path: string;
  /** The layer that it comes from. */
  readonly source: Origin;
  /** @internal */
  readonly dialect: Dialect;
  /** What to invoke. */
  readonly name: string;
  /** The whole file. */
  readonly values: Readonly<Record<string, unknown>>;
  /** As they are written. */
  readonly agents: readonly Readonly<Record<string, unknown>>[];
}

/** What `validateEnsemble` found. */
export interface EnsembleValidation extends Pick<FoundEnsemble, "name" | "path" | "agents"> {
  /** It would load. */
  readonly valid: boolean;
  /** Each with its file, line and remedy. */
  readonly errors: readonly string[];
  /** What is doubtful, but stopped nothing. */
  readonly warnings: readonly string[];
}

/** Finds an ensemble by its listed name. Unlike `loadEnsemble`, it reads no other file, so a server can use it. */
export function findEnsemble(project: Project, name: string): FoundEnsemble {
  checkCall("findEnsemble", project, is.string(name, "the ensemble's name"));
  const index = new EnsembleIndex(project);
  const entry = index.findByName(name);
  if (!entry) throw index.notFound(name, "give an ensemble's name, not a file's path");
  const { path, source, dialect } = entry;
  const file = index.open(entry);
  const values = isRecord(file.value) ? file.value : {};
  return { path, source, dialect, name: nameIn(file), values, agents: agentEntriesOf(file) };
}

/** Every fault that would stop `invoke`, in the file and in those that it nests. It runs nothing. */
export async function validateEnsemble(project: Project, reference: string): Promise<EnsembleValidation> {
  checkCall("validateEnsemble", project, is.string(reference, "the ensemble's name"));
  const { name, path, agents } = findEnsemble(project, reference);
  const { errors, warnings } = await faultsOfLoading(project, path);
  const valid = errors.length === 0;
  return { name, path, valid, agents, errors: linesOf(errors, project), warnings: linesOf(warnings, project) };
}

export async function faultsOfLoading(
  project: Project,
  path: string,
): Promise<Record<"errors" | "warnings", readonly Fault[]>> {
  try {
    return { errors: [], warnings: (await loadEnsemble(project, path)).warnings };
  } catch (error) {
    if (!isOrchestraError(error)) throw error;
    const whole = { severity: "error", file: path, line: 1, column: 1, message: error.message } as const;
    return { errors: error instanceof FaultsError ? error.faults : [whole], warnings: [] };
  }
}

export const linesOf = (faults: readonly Fault[], { cwd }: Project): string[] =>
  faults.map((fault) => faultLine(fault, cwd));
