import { isDeepStrictEqual } from "node:util";
import type { Model, ModelChoice } from "@orchestra/core";
import { modelAgent, type PlannedPart } from "@orchestra/core/extend";
import type { MadeSettings } from "@orchestra/core/internal";
import { type System, withDistinctNames } from "./systems.ts";

/** A model agent that gives an ensemble's answer. */
interface AnsweringAgent {
  readonly path: string;
  readonly settings: MadeSettings;
  /** It is given the ensemble's input, and no other agent's answer. */
  readonly readsInput: boolean;
}

const identityOf = ({ provider, id, endpoint, settings }: Model): unknown[] => [provider, id, endpoint, settings];

/** One model at two levels of reasoning, or with two sets of options, counts as two. */
const isSame = (a: Model, b: Model): boolean => isDeepStrictEqual(identityOf(a), identityOf(b));

const partsOf = ({ work }: Pick<PlannedPart, "work">): readonly PlannedPart[] => ("expand" in work && work.parts) || [];

/** The agent's own settings come before its fallbacks'. */
const settingsOf = ({ work }: PlannedPart): MadeSettings | undefined =>
  "run" in work ? work.asks?.chain[0] : undefined;

/** Each distinct model, in the order of first use. Fallbacks are left out: a run may never call them. */
function modelsOf(parts: readonly PlannedPart[]): ModelChoice[] {
  const models: ModelChoice[] = [];
  const seen = new Set<unknown>();
  const visit = (part: PlannedPart): void => {
    if (seen.has(part.work)) return;
    seen.add(part.work);
    const choice = settingsOf(part);
    if (choice && !models.some(({ model }) => isSame(model, choice.model))) models.push(choice);
    partsOf(part).forEach(visit);
  };
  parts.forEach(visit);
  return models;
}

/** The models that word the answer: the named agents, those inside them or, for a script, the nearest before it. */
function answeringAgents(
  parts: readonly PlannedPart[],
  names: readonly string[],
  prefix = "",
  first = true,
): AnsweringAgent[] {
  const byName = new Map(parts.map((part) => [part.name, part]));
  const reached = new Set(names);
  const agents: AnsweringAgent[] = [];
  for (const name of reached) {
    const part = byName.get(name);
    if (!part) continue;
    const found = agentsIn(part, prefix + name, first && part.dependsOn.length === 0);
    agents.push(...found);
    if (found.length === 0) for (const dependency of part.dependsOn) reached.add(dependency);
  }
  return agents;
}

function agentsIn(part: PlannedPart, path: string, readsInput: boolean): AnsweringAgent[] {
  const [settings, parts] = [settingsOf(part), partsOf(part)];
  if (settings) return [{ path, settings, readsInput }];
  if (part.work.kind === "ensemble") {
    const needed = new Set(parts.flatMap(({ dependsOn }) => dependsOn));
    const finals = parts.flatMap(({ name }) => (needed.has(name) ? [] : name));
    return answeringAgents(parts, finals, `${path}/`, readsInput);
  }
  // A cascade's tiers, and the members of a tier, a vote or a council, are given the task itself. A judge is not.
  const members = parts.filter(({ work, dependsOn }) => "expand" in work || dependsOn.length === 0);
  return members.flatMap((member) => agentsIn(member, path, readsInput));
}

/** Which systems the ensemble is compared with. */
export interface BaselineOptions {
  /** `false` leaves out the ensemble's models alone. */
  readonly baselines?: boolean;
  /** The system prompt of the models alone, in place of the answering agent's. */
  readonly baselineSystem?: string;
}

/** The ensemble if there is one, its models alone, and its rivals. A rival with a baseline's name takes that one's place. */
export function lineUp(
  ensemble: System | undefined,
  against: readonly (System | ModelChoice)[],
  options: BaselineOptions,
): System[] {
  const { baselines = true, baselineSystem } = options;
  const parts = ensemble ? partsOf(ensemble) : [];
  const answering = answeringAgents(parts, ensemble?.answering ?? []);
  const agentWith = (model: Model): AnsweringAgent | undefined =>
    answering.find(({ settings }) => isSame(settings.model, model));

  // Its own role would handicap a critic or a router, and no prompt at all would hide what form the answer must take.
  // So a model alone gets the instructions of an agent that gives the answer, unless it was named with its own.
  function alone(role: System["role"], { model, profile, temperature, timeoutMs, ...own }: ModelChoice): System {
    const agent = agentWith(model) ?? answering[0];
    const given = own.system ?? baselineSystem;
    const system = (given ?? agent?.settings.system) || undefined;
    const maxTokens = own.maxTokens ?? agent?.settings.maxTokens;
    const choice = { model, profile, system, temperature, maxTokens, timeoutMs };
    const prompt = agent?.readsInput ? agent.settings.prompt : undefined;
    const systemFor = agent?.readsInput && given === undefined ? agent.settings.systemFor : undefined;
    const output = agent?.settings.output;
    const isBorrowed = (given === undefined && system) || prompt || output;
    return {
      name: profile ?? model.id,
      role,
      work: modelAgent({ ...choice, systemFor, prompt, output }),
      alone: { ...choice, instructionsFrom: isBorrowed ? agent?.path : undefined },
    };
  }

  const rivals = against.map((rival) => ("work" in rival ? rival : alone("against", rival)));
  const members = (baselines ? modelsOf(parts) : [])
    .map((choice) => agentWith(choice.model)?.settings ?? choice)
    .map((choice) => alone("baseline", { ...choice, system: undefined, maxTokens: undefined }))
    .filter(({ name }) => !rivals.some((rival) => rival.alone && rival.name === name));
  return withDistinctNames([...(ensemble ? [ensemble] : []), ...members, ...rivals]);
}
