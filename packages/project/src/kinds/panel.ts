import type { AnswerRule, Panelist } from "@orchestra/core";
import { faultOfAnswerRule, MOST_SAMPLES, type PanelSettings } from "@orchestra/core/internal";
import { parseModelName } from "@orchestra/council/internal";
import * as z from "zod";
import { compilePrompt } from "../expressions/template.ts";
import { systemPromptOf, writtenProfile } from "../profiles/check.ts";
import { impliedProfile } from "../profiles/council-members.ts";
import type { Tuning } from "../profiles/model-resolver.ts";
import { TUNING } from "../profiles/profile.ts";
import type { Fields } from "../yaml/fields.ts";
import type { YamlLocation } from "../yaml/location.ts";
import { memberName } from "../yaml/mentions.ts";
import { flag, listOf, name, oneOf, text, wholeNumber } from "../yaml/values.ts";
import { ANSWER_FORMAT, answerFormatOf } from "./answer-format.ts";
import { type AgentEntry, COMMON, type LinkContext } from "./kind.ts";

const { fallback_model_profile: _eachProfileHasItsOwn, ...SHARED_TUNING } = TUNING;

const RULES = "write text, last_number, choice, {field: a.b} or {pattern: EXPRESSION}";

const WEIGHT = "write a number above 0";

/** The keys of an agent that asks several models one question. */
export const PANEL_AGENT = z.object({
  ...COMMON,
  ...SHARED_TUNING,
  ...ANSWER_FORMAT,
  prompt: text,
  attachments: flag,
  history: flag,
  answer: z
    .union(
      [
        oneOf("text", "last_number", "choice"),
        z.strictObject({ field: name.describe("A path into the reply's JSON, such as verdict.label.") }),
        z.strictObject({
          pattern: text.describe("A regular expression. Its last match counts, or that match's first group."),
        }),
      ],
      RULES,
    )
    .describe("Which part of a reply is compared: text, last_number, choice, {field: a.b} or {pattern: EXPRESSION}."),
});

/** The keys that say who is asked. */
export const PANELISTS = z.object({
  model_profiles: listOf(memberName).describe("The profiles to ask, side by side. One may be written provider:model."),
  samples: wholeNumber(1)
    .max(MOST_SAMPLES, `write at most ${MOST_SAMPLES}`)
    .describe("How many times each profile is asked. Default: 1."),
  weights: z
    .array(z.number(WEIGHT).positive(WEIGHT), "write a list of numbers, such as [2, 1, 1]")
    .describe("For each profile, how many votes each of its replies has. Default: 1 each."),
});

type PanelFields = Fields<typeof PANEL_AGENT>;

/** Reports the faults of the question, and gives a way to finish it once there is time to compile its schema. */
export function readPanelSettings(entry: AgentEntry<typeof PANEL_AGENT>): () => Promise<PanelSettings> {
  const { wiring, fields, location } = entry;
  const { system_prompt: system, attachments, history } = fields;
  const prompt = compilePrompt(fields.prompt, wiring.dependsOn, location);
  const fault = fields.answer && faultOfAnswerRule(fields.answer);
  const answer: AnswerRule | undefined = fault
    ? location.at("answer").error(`no answer can be picked: ${fault}`, RULES)
    : fields.answer;
  return async () => ({
    system,
    prompt,
    attachments,
    history,
    answer,
    output: await answerFormatOf(fields, location),
  });
}

/** The model of a profile under the agent's settings. As for any agent, `--profile` changes it and keeps its role. */
export function panelistNamed(
  context: LinkContext,
  named: string,
  tuning: Tuning,
  location: YamlLocation,
): Panelist | undefined {
  const chosen = context.profile ?? named;
  const isModel = !context.project.profiles.has(chosen) && parseModelName(chosen);
  const profile = isModel
    ? impliedProfile(context.project, chosen, location)
    : context.models.profile(chosen, location);
  if (!profile) return undefined;
  const kept = { system_prompt: tuning.system_prompt ?? systemPromptOf(context.project, named), options: undefined };
  const [first, ...fallback] = context.models.chain(profile, context.profile ? { ...tuning, ...kept } : tuning);
  return { ...first, fallback };
}

/** `location` is that of the map which lists them. Gives nothing if one of them is at fault. */
export async function linkPanelists(
  context: LinkContext,
  { model_profiles: names = [], samples = 1 }: Fields<typeof PANELISTS>,
  fields: PanelFields,
  location: YamlLocation,
): Promise<Panelist[] | undefined> {
  const models: Panelist[] = [];
  const hasFormat = fields.output_schema ?? fields.output_format ?? fields.ollama_format;
  for (const [index, named] of names.entries()) {
    const at = location.at("model_profiles", index);
    const panelist = panelistNamed(context, named, fields, at);
    const written = writtenProfile(context.project, named);
    const output = hasFormat ? undefined : await answerFormatOf({}, at, written);
    if (panelist) models.push({ ...panelist, ...(output && { output }) });

    const { temperature, options } = written;
    const isSeeded = (fields.options?.seed ?? Object(options).seed) !== undefined;
    if ((samples > 1 || names.indexOf(named) < index) && ((fields.temperature ?? temperature) === 0 || isSeeded)) {
      const remedy = isSeeded ? "remove the seed" : "set a temperature above 0";
      at.warn(`the samples of "${named}" are likely to be all the same`, remedy, "value");
    }
  }
  return models.length === names.length ? models : undefined;
}

/** Reports a map that names no profile, or whose weights do not match its profiles. */
export function hasPanelists(
  { model_profiles: names, weights }: Fields<typeof PANELISTS>,
  subject: string,
  location: YamlLocation,
): boolean {
  if (!names?.length) location.error(`${subject} has no models`, "add model_profiles: [PROFILE, ...]", "key");
  else if (weights && weights.length !== names.length)
    location
      .at("weights")
      .error(`${subject} does not have one weight for each profile`, `write a list of ${names.length}`);
  else return true;
  return false;
}
