import { isOrchestraError, type ModelChoice } from "@orchestra/core";
import type { Work } from "@orchestra/core/extend";
import { type Graph, is } from "@orchestra/core/internal";
import { FaultsError } from "@orchestra/core/node";
import { providerOf } from "../config/profile-entries.ts";
import { checkCall, type Project } from "../config/project.ts";
import { EnsembleIndex } from "../ensembles/ensemble-index.ts";
import { linesOf } from "../ensembles/find-ensemble.ts";
import { loadEnsemble } from "../ensembles/load-ensemble.ts";
import { agentEntriesOf, nameIn } from "../ensembles/read-ensemble.ts";
import { serverProblemsOf } from "../tools/server-readiness.ts";
import type { YamlFile } from "../yaml/yaml-file.ts";
import { Readiness } from "./availability.ts";
import { type Availability, unavailable } from "./status.ts";

/** An agent that asks a model. */
export type AgentStatus = {
  /** Inside a nested ensemble or a council, its path: `review/security`. */
  readonly name: string;
  readonly profile?: string;
  readonly provider?: string;
  readonly model?: string;
  /** If its own model is not ready, the first of its fallbacks that is. */
  readonly fallback?: string;
  /** If its own model is not ready, the free local profiles that are. */
  readonly alternatives: readonly string[];
} & Availability;

/** Whether an ensemble could run. */
export interface EnsembleStatus {
  /** What to invoke. */
  readonly name: string;
  /** It loads, and each agent that is sure to be asked has a model that is ready, and its MCP servers. */
  readonly runnable: boolean;
  /** What keeps it from loading. */
  readonly errors: readonly string[];
  /** Those that ask a model. */
  readonly agents: readonly AgentStatus[];
}

interface ModelUse {
  readonly name: string;
  readonly chain: readonly ModelChoice[];
  readonly optional: boolean;
  readonly work: Work;
}

/** Says whether an ensemble could run, given its name or path, and throws if there is none. It runs none of its code. */
export async function checkEnsemble(project: Project, reference: string): Promise<EnsembleStatus> {
  checkCall("checkEnsemble", project, is.string(reference, "the ensemble's name or path"));
  return ensembleStatus(new Readiness(project), reference);
}

export async function ensembleStatus(readiness: Readiness, reference: string): Promise<EnsembleStatus> {
  const { project } = readiness;
  let graph: Graph;
  try {
    ({ graph } = await loadEnsemble(project, reference));
  } catch (error) {
    const index = new EnsembleIndex(project);
    const entry = index.find(reference);
    if (!entry || !isOrchestraError(error)) throw error;
    const errors = error instanceof FaultsError ? linesOf(error.faults, project) : [error.message];
    const file = index.open(entry);
    return { name: nameIn(file), runnable: false, errors, agents: await writtenAgents(readiness, file) };
  }

  const walked = new Set<unknown>();
  const uses = graph.agents.flatMap(({ name, work, optional }) => [...modelUsesIn(work, name, optional, walked)]);
  const agents = await Promise.all(uses.map((use) => checkAgent(readiness, use)));
  const runnable = agents.every(({ status, fallback }, at) => status === "available" || fallback || uses[at]?.optional);
  return { name: graph.name, runnable, errors: [], agents };
}

/** An ensemble that is nested many times is reported once, or a small file could make an endless report. */
function* modelUsesIn(work: Work, name: string, optional: boolean, walked: Set<unknown>): Generator<ModelUse> {
  if (!("expand" in work)) {
    if (work.asks) yield { name, chain: work.asks.chain, optional, work };
    return;
  }
  if (walked.has(work.parts)) return;
  if (!optional) walked.add(work.parts);
  for (const part of work.parts ?? []) {
    if (part.repeats) continue;
    // The turns of an agent with tools are not agents of their own.
    if (work.kind === "tools")
      for (const turn of modelUsesIn(part.work, name, optional, walked)) yield { ...turn, work };
    else yield* modelUsesIn(part.work, `${name}/${part.name}`, optional || Boolean(part.optional), walked);
  }
}

async function checkAgent(readiness: Readiness, { name, chain, work }: ModelUse): Promise<AgentStatus> {
  const [{ model, profile }, ...fallbacks] = chain as [ModelChoice, ...ModelChoice[]];
  const who = { name, profile, provider: model.provider, model: model.id };
  const [problem] = serverProblemsOf(readiness.project, work);
  // No other model would help.
  if (problem) return { ...who, ...unavailable("tool_unavailable", problem.reason, problem.remedy), alternatives: [] };
  const availability = await readiness.ofModel(model);
  const agent = { ...who, ...availability };
  if (availability.status === "available") return { ...agent, alternatives: [] };
  const alternatives = await readiness.localAlternatives();
  for (const next of fallbacks) {
    const { status } = await readiness.ofModel(next.model);
    if (status === "available") return { ...agent, fallback: next.profile ?? next.model.id, alternatives };
  }
  return { ...agent, alternatives };
}

/** An ensemble that does not load still says which profiles its agents name. */
function writtenAgents(readiness: Readiness, file: YamlFile): Promise<AgentStatus[]> {
  const naming = agentEntriesOf(file).filter((entry) => typeof entry.model_profile === "string");
  return Promise.all(
    naming.map(async (entry) => {
      const profile = String(entry.model_profile);
      const written = readiness.project.profiles.get(profile);
      const availability = await readiness.ofProfile(profile);
      const alternatives = availability.status === "available" ? [] : await readiness.localAlternatives();
      const provider = written && providerOf(written);
      return { name: String(entry.name), profile, provider, ...availability, alternatives };
    }),
  );
}
