import type { AnswerRule } from "@orchestra/core";
import { type ModelSettings, modelAgent, type Work } from "@orchestra/core/extend";
import { cascade, gateText } from "@orchestra/core/internal";
import type { Candidate, CandidateTier } from "@orchestra/eval";
import type { Project } from "@orchestra/project";
import { gateFileName, modelKeysOf } from "@orchestra/project/internal";
import type { TriedModel } from "./models.ts";
import type { TuningSetup } from "./setup.ts";

// What the search chose, as an agent in code and as an agent's keys in a file. The two must do the same.

/** The model of a choice that has no other. */
function soleModel({ tiers }: Candidate): string | undefined {
  const models = tiers.flatMap((tier) => tier.models);
  return models.length === 1 ? models[0] : undefined;
}

/** The agent's own `fallback` goes to the last tier. */
export function workOf(
  choice: Candidate,
  { agent, models, answer }: TuningSetup,
  fallback: ModelSettings["fallback"],
): Work {
  const settingsOf = (model: string, isLast: boolean): TriedModel["settings"] => ({
    ...(models.find(({ name }) => name === model) as TriedModel).settings,
    ...(isLast && fallback && { fallback }),
  });
  const sole = soleModel(choice);
  if (sole !== undefined) return modelAgent(settingsOf(sole, true));
  const tiers = choice.tiers.map((tier) => ({
    ...tier,
    models: tier.models.map((model) => settingsOf(model, tier === choice.tiers.at(-1))),
  }));
  return cascade({ ...agent.settings, answer, tiers });
}

/** The keys, and the contents of the gates' files that they name. */
export function keysOf(
  project: Project,
  choice: Candidate,
  answer: AnswerRule,
  output: string,
): { keys: Record<string, unknown>; gates: string[] } {
  const sole = soleModel(choice);
  if (sole !== undefined) return { keys: modelKeysOf(project, sole), gates: [] };
  const gates: string[] = [];
  const tierKeys = ({ models, weights, countEarlier, accept }: CandidateTier): Record<string, unknown> => {
    const gate =
      typeof accept === "object" && gateFileName(output, gates[gates.push(gateText(accept.gate)) - 1] as string);
    return {
      model_profiles: models,
      ...(weights && { weights }),
      ...(countEarlier && { count_earlier: true }),
      ...(accept && { accept: typeof accept === "object" ? { gate, threshold: accept.threshold } : accept }),
    };
  };
  return { keys: { answer, cascade: choice.tiers.map(tierKeys) }, gates };
}
