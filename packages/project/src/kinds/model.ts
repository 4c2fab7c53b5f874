import { modelAgent } from "@orchestra/core/extend";
import { type RecordedWork, SMALLEST_CONTEXT, toolAgent, treeReduce } from "@orchestra/core/internal";
import type { AgentResult } from "@orchestra/core/report";
import * as z from "zod";
import { compilePrompt } from "../expressions/template.ts";
import { checkModel, systemPromptOf, writtenProfile } from "../profiles/check.ts";
import type { Tuning } from "../profiles/model-resolver.ts";
import { type Profile, TUNING } from "../profiles/profile.ts";
import { readTools, TOOL_USE } from "../tools/read-tools.ts";
import { needingServers } from "../tools/server-readiness.ts";
import { profileName } from "../yaml/mentions.ts";
import { flag, name, text, wholeNumber } from "../yaml/values.ts";
import { ANSWER_FORMAT, answerFormatOf } from "./answer-format.ts";
import { type AgentEntry, type AgentKind, COMMON, type LinkContext } from "./kind.ts";

const SCHEMA = z.object({
  ...COMMON,
  model_profile: profileName,
  model: name,
  provider: name,
  ...TUNING,
  prompt: text,
  ...ANSWER_FORMAT,
  attachments: flag,
  history: flag,
  reduce_to_fit: wholeNumber(SMALLEST_CONTEXT).describe(
    "The model's context, in tokens. Answers of the first dependency that do not fit are first merged in groups.",
  ),
  ...TOOL_USE,
});

type Entry = AgentEntry<typeof SCHEMA>;

export const MODEL: AgentKind<typeof SCHEMA> = {
  key: "model_profile",
  schema: SCHEMA,
  read(entry) {
    const { wiring, fields, location, dialect } = entry;
    const prompt = compilePrompt(fields.prompt, wiring.dependsOn, location);
    const inline = fields.model !== undefined || fields.provider !== undefined;
    if (inline && fields.model_profile !== undefined) {
      const remedy = "keep either model_profile, or model with provider";
      return location
        .at("model_profile")
        .error(`agent "${wiring.name}" names both a profile and a model`, remedy, "key");
    }
    if (!inline && fields.model_profile === undefined) return undefined;
    for (const key of ["max_steps", "max_tool_result_kb"] as const) {
      if (key in fields && !fields.tools)
        location.at(key).warn(`${key} has no effect without tools`, "it can be removed");
    }

    const { reduce_to_fit: reduceToFit } = fields;
    if (reduceToFit && (fields.tools || wiring.fanOut || wiring.dependsOn.length === 0)) {
      const remedy = "give it to an agent that has depends_on, and neither tools nor fan_out";
      return location.at("reduce_to_fit").error(`agent "${wiring.name}" cannot reduce`, remedy, "key");
    }

    return async (context) => {
      const { model_profile: named = "", attachments, history } = fields;
      const output = await answerFormatOf(fields, location, writtenProfile(context.project, named));
      const toolboxes = await readTools(context, fields.tools ?? [], location.at("tools"), entry.protocol);
      const { profile, tuning } = choose(entry, context);
      if (!profile) return undefined;
      const [first, ...fallback] = context.models.chain(profile, tuning, location);
      const settings = {
        ...first,
        fallback,
        prompt,
        attachments,
        history,
        output,
      };

      if (reduceToFit) return dialect.agent(treeReduce(settings, reduceToFit));
      if (toolboxes.length === 0) return dialect.agent(modelAgent(settings));

      if (first.model.provider === "claude-cli") {
        return location
          .at("tools")
          .error("claude-cli cannot call an agent's tools", "use another provider, such as anthropic", "key");
      }
      const { max_steps: maxSteps, max_tool_result_kb: kb } = fields;
      const work = toolAgent({ ...settings, maxSteps, maxToolResultBytes: kb && kb * 1024 }, toolboxes);
      return needingServers(withoutSteps(dialect.agent(work)), toolboxes);
    };
  },
};

function choose({ wiring, fields, location }: Entry, context: LinkContext): { profile?: Profile; tuning: Tuning } {
  const { project, models } = context;
  const { model_profile: named, model, provider } = fields;
  if (context.profile !== undefined) {
    // The agent keeps its role. What was meant for its own model goes, its fallback above all, which may be a paid one.
    const role = named === undefined ? undefined : systemPromptOf(project, named);
    const tuning = {
      ...fields,
      system_prompt: fields.system_prompt ?? role,
      options: undefined,
      fallback_model_profile: undefined,
    };
    return { profile: models.profile(context.profile), tuning };
  }
  if (named !== undefined) return { profile: models.profile(named, location.at("model_profile")), tuning: fields };
  return { profile: checkModel(project, { model, provider }, location, `agent "${wiring.name}"`), tuning: fields };
}

/** The record lists an agent's calls, and leaves its turns and the tools' results to the journal. */
function withoutSteps(work: RecordedWork): RecordedWork {
  return {
    ...work,
    present({ results = {}, ...result }, outcome) {
      const fallbacks = Object.values(results).flatMap(({ fallback }) => fallback ?? []);
      const last = fallbacks.at(-1);
      const fallback = last && { ...last, after: fallbacks.flatMap(({ after }) => after) };
      const brief: AgentResult = { ...result, ...(fallback && { fallback }) };
      return work.present?.(brief, outcome) ?? brief;
    },
  };
}
