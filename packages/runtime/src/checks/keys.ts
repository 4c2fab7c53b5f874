import { isOrchestraError, type Model, OrchestraError, type RunResult } from "@orchestra/core";
import type { PlannedPart } from "@orchestra/core/extend";
import { dependentsOf } from "@orchestra/core/internal";
import type { Project } from "@orchestra/project";
import { findKey, profileOf, routeOf, serverProblemsOf } from "@orchestra/project/internal";

type Outcomes = RunResult["agents"];

interface KeyCheck {
  /** Ends the message. */
  readonly keyHint?: string;
  /** For a run that continues another: how each agent ends in a dry run. Only those that stop there will run. */
  readonly dryRun?: () => Promise<Outcomes>;
}

/**
 * Refuses an agent that is sure to run and has no key for any of its models, or whose MCP server lacks its program or
 * a variable. Otherwise the agents before it would be paid for in vain.
 */
export async function requireKeys(project: Project, agents: readonly PlannedPart[], check: KeyCheck): Promise<void> {
  let lacking = await lacksOf(project, agents);
  if (lacking && check.dryRun) lacking = await lacksOf(project, agents, await check.dryRun());
  if (!lacking) return;
  const { servers, keys } = lacking;
  if (servers.size > 0) {
    throw new OrchestraError("invalid_configuration", [...servers, ...keys, "Nothing was run."].join("\n"));
  }
  throw new OrchestraError("missing_key", [...keys, `Nothing was run. ${check.keyHint ?? ""}`.trim()].join("\n"));
}

async function lacksOf(
  project: Project,
  agents: readonly PlannedPart[],
  previewed?: Outcomes,
): Promise<{ servers: Set<string>; keys: Set<string> } | undefined> {
  const byModel = new Map<Model, string | undefined>();
  const [servers, keys] = [new Set<string>(), new Set<string>()];
  const reached = new Map([[agents, previewed]]);
  for (const [parts, outcomes] of reached) {
    for (const { name, work } of sureToRun(parts)) {
      const outcome = outcomes?.[name];
      if (outcome && outcome.status !== "stopped") continue;
      if ("expand" in work && !work.onePart) reached.set(work.parts ?? [], outcome?.agents);
      for (const { reason, remedy } of serverProblemsOf(project, work)) servers.add(`${reason}; ${remedy}`);
      const models = "expand" in work ? [] : (work.asks?.chain ?? []).map(({ model }) => model);
      for (const model of models) if (!byModel.has(model)) byModel.set(model, await missingKeyOf(project, model));
      const [first, ...fallbacks] = models.map((model) => byModel.get(model));
      if (first && fallbacks.every(Boolean)) keys.add(first);
    }
  }
  return servers.size + keys.size > 0 ? { servers, keys } : undefined;
}

/** An agent with a condition may be skipped, and so may all that follow it. */
function sureToRun(parts: readonly PlannedPart[]): PlannedPart[] {
  const dependents = dependentsOf(parts);
  const unsure = new Set(parts.filter(({ optional }) => optional));
  for (const { name } of unsure) for (const dependent of dependents.get(name) ?? []) unsure.add(dependent);
  return parts.filter((part) => !unsure.has(part));
}

async function missingKeyOf(project: Project, model: Model): Promise<string | undefined> {
  const profile = profileOf(model);
  if (!profile) return missingOwnKeyOf(model);
  const route = routeOf(project, profile);
  if (route.kind === "unserved") return `${route.reason} ${route.remedy}`;
  if (route.kind !== "vendor") return undefined;
  const key = await findKey(project, route.profile, route.vendor);
  if (key.status !== "missing") return undefined;
  const remedy = profile.api_key_env ? `Set ${profile.api_key_env}.` : key.remedy;
  return `${model.provider} ${model.id} needs an API key. ${remedy}`;
}

/** A model that was made in code looks for its key as it prepares. One with no server may download itself, so is left alone. */
async function missingOwnKeyOf(model: Model): Promise<string | undefined> {
  if (model.endpoint === undefined) return undefined;
  return model.prepare?.({ signal: new AbortController().signal, warn() {}, progress() {} }).then(
    () => undefined,
    (error: unknown) => (isOrchestraError(error) && error.code === "missing_key" ? error.message : undefined),
  );
}
