import { is, MODEL, MODEL_SETTINGS, modelOr, RUN_OPTIONS, type Rule, type Rules } from "@orchestra/core/internal";
import type { AskModelOptions } from "./ask-model.ts";
import type { SeatSettings } from "./members/member.ts";
import type { ModelAccess } from "./members/model-names.ts";
import type { CouncilSettings } from "./protocol/settings.ts";
import { AGGREGATION } from "./ranking/aggregate.ts";
import type { CallOptions } from "./run-agent.ts";
import type { CouncilOptions } from "./run-council.ts";

const { system, output, temperature, maxTokens, timeoutMs, profile, fallback } = MODEL_SETTINGS;

const nameOr =
  (rule: Rule): Rule =>
  (value, name) =>
    typeof value === "string" ? [] : rule(value, name);

const MEMBER_SETTINGS: Rules<SeatSettings> = {
  model: nameOr(MODEL),
  name: is.string,
  temperature,
  maxTokens,
  timeoutMs,
  profile,
  fallback,
};

const MEMBER = nameOr((value, name) =>
  typeof value === "object" && value !== null
    ? modelOr(is.objectWith(MEMBER_SETTINGS, ["model"]))(value, name)
    : [`${name} must be a name such as "vendor/model", or a Model`],
);

const MODEL_ACCESS: Rules<ModelAccess> = { apiKey: is.string, baseUrl: is.string, env: is.object };

const { dryRun: _dryRun, ...REAL_RUN } = RUN_OPTIONS;
const CALL: Rules<CallOptions> = { ...REAL_RUN, onEvent: is.function };

const COUNCIL: Rules<CouncilSettings> = {
  members: is.listOf(MEMBER),
  chairman: MEMBER,
  deputy: MEMBER,
  system,
  prompt: is.function,
  output,
  maxTokens,
  temperature,
  timeoutMs,
  quorum: is.wholeNumber(1),
  stopOnAgreement: is.satisfying(
    "true, a list of keys or a function",
    (value) => typeof value === "boolean" || typeof value === "function" || Array.isArray(value),
  ),
  reviewSystem: is.string,
  chairmanPrompt: is.function,
  ...AGGREGATION,
  ...MODEL_ACCESS,
};

/** The options of the functions that ask models. */
export const OPTIONS = {
  council: is.objectWith(COUNCIL, ["members"]),
  runCouncil: is.objectWith<CouncilOptions>(
    { ...COUNCIL, ...CALL, prompt: is.string, system: is.string, existingResult: is.anything, existingModel: MEMBER },
    ["members", "prompt"],
  ),
  askModel: is.objectWith<AskModelOptions>(
    { model: MEMBER, prompt: is.string, output, system: is.string, temperature, maxTokens, ...MODEL_ACCESS, ...CALL },
    ["model", "prompt"],
  ),
};
