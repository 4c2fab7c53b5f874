import { resolve } from "node:path";
import {
  type Fault,
  hasValue,
  isOrchestraError,
  type JsonSchema,
  OrchestraError,
  type RunResult,
} from "@orchestra/core";
import { compileGraph, ensembleOf, is } from "@orchestra/core/internal";
import { inOrder, isError } from "@orchestra/core/internal/node";
import { FaultsError } from "@orchestra/core/node";
import type { CouncilResult } from "@orchestra/council";
import { councilWork, fromCouncilDocument, type ResolvedMember, requireKeys } from "@orchestra/council/internal";
import { checkCall, type Project } from "../config/project.ts";
import type { LoadedEnsemble } from "../ensembles/load-ensemble.ts";
import { type FaultReporter, memberNamed } from "../profiles/council-members.ts";
import { ModelResolver } from "../profiles/model-resolver.ts";
import { compileOutputSchema } from "../yaml/json-schema.ts";
import { errorsIn } from "../yaml/location.ts";
import { readJsonFile } from "./json-file.ts";
import { COUNCIL_REQUEST, type CouncilRequest } from "./request.ts";
import { councilDefaults } from "./saved-defaults.ts";

/** The name of a council's ensemble, and of its one agent. */
export const COUNCIL_AGENT = "council";

const REQUEST = is.objectOfSchemas(COUNCIL_REQUEST.unwrap().shape);

/** An ensemble of one council. */
export interface LoadedCouncil extends LoadedEnsemble {
  /** Without the question, and with the defaults filled in, so that it is the same council whatever is saved later. */
  readonly request: CouncilRequest & { readonly members: readonly string[]; readonly chairman: string };
  /** @internal The members, the chairman and any deputy. */
  readonly participants: readonly ResolvedMember[];
}

/** Whether `loadCouncil` made this ensemble. */
export const isCouncil = (ensemble: LoadedEnsemble): ensemble is LoadedCouncil => ensemble.source?.type === "council";

/** Makes an ensemble of one council, to run with `invoke`. It runs nothing and needs no key. */
export async function loadCouncil(project: Project, request: CouncilRequest): Promise<LoadedCouncil> {
  checkCall("loadCouncil", project, REQUEST(request, ""));
  const { prompt, deputy, output, ...settings } = request;
  const defaults = request.members && request.chairman !== undefined ? undefined : councilDefaults(project);
  const members = request.members ?? defaults?.members ?? [];
  const chairman = request.chairman ?? defaults?.chairman ?? members[0] ?? "";
  const faults = [...(defaults?.warnings ?? [])];
  const problems = new Set<string>();
  const reporter: FaultReporter = { error: (message, remedy) => void problems.add(`${message}; ${remedy}`) };
  if (members.length === 0) throw new OrchestraError("invalid_configuration", "Name at least one member.");
  if ((request.quorum ?? 1) > members.length) {
    reporter.error(`a quorum of ${request.quorum} is more than the ${members.length} members`, "lower it");
  }

  const context = { project, models: new ModelResolver(project, faults) };
  const names = [...members, chairman, ...(deputy === undefined ? [] : [deputy])];
  const participants = names.flatMap(
    (name) => memberNamed(context, name, { max_tokens: request.maxTokens }, reporter) ?? [],
  );
  const shape = typeof output === "object" ? await compileOutputSchema(output, reporter) : output;
  if (faults.some(isError)) throw new FaultsError("invalid_configuration", errorsIn(faults), project.cwd);
  if (problems.size > 0) throw new OrchestraError("invalid_configuration", [...problems].join("\n"));

  const stored = { ...settings, members, chairman, deputy, output };
  const work = councilWork({
    ...settings,
    maxTokens: request.maxTokens ?? project.settings.defaultMaxTokens,
    members: participants.slice(0, members.length),
    chairman: participants[members.length],
    deputy: participants[members.length + 1],
    output: shape,
  });
  return ensembleOf({
    graph: compileGraph(COUNCIL_AGENT, [{ name: COUNCIL_AGENT, work, dependsOn: [], fanOut: false }]),
    subfolder: "",
    defaultInput: prompt,
    warnings: inOrder(faults),
    source: { type: "council", request: stored },
    request: stored,
    participants,
  });
}

/** Throws before anything is spent if a model lacks its key. `advice` says how to go on, in the caller's words. */
export async function requireCouncilKeys(council: LoadedCouncil, advice: string): Promise<void> {
  for (const participant of council.participants) {
    await requireKeys([participant]).catch((error: unknown) => {
      if (!isOrchestraError(error) || error.code !== "missing_key") throw error;
      throw new OrchestraError("missing_key", `${error.message}\n${advice}`.trim(), { cause: error });
    });
  }
}

/** The result of a run of `loadCouncil`'s ensemble, or `undefined` if the council failed or was stopped. */
export function councilResultOf({ result }: { readonly result: RunResult }): CouncilResult | undefined {
  const outcome = result.agents[COUNCIL_AGENT];
  if (!outcome || !hasValue(outcome)) return undefined;
  return fromCouncilDocument({ final_result: outcome.value, ...outcome.details });
}

/** A JSON Schema from a JSON or YAML file, checked. */
export async function readOutputSchema(project: Project, path: string): Promise<JsonSchema> {
  checkCall("readOutputSchema", project, is.string(path, "the path"));
  const { cwd } = project;
  const faults: Fault[] = [];
  const file = readJsonFile(resolve(cwd, path), faults);
  if (file && Object.keys(file.value).length === 0)
    file.location.error("this file is empty", "write a JSON Schema in it");
  else if (file && (await compileOutputSchema(file.value, file.location))) return file.value;
  throw new FaultsError("invalid_configuration", faults, cwd);
}
