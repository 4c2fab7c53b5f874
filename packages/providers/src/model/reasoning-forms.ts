import { closedModelOf } from "../catalogue/closed-models.ts";
import type { Reasoning } from "./options.ts";

/** One way to ask a vendor for a level of reasoning. */
export interface ReasoningForm {
  readonly options: Readonly<Record<string, unknown>>;
  /** How it falls short of what was asked, as the rest of a sentence about the model. */
  readonly shortfall?: string;
}

/** The closest form first. The next is tried when the server refuses one, so a new model needs no entry. */
export type ReasoningForms = (level: Reasoning, id: string) => readonly ReasoningForm[];

const LEAST = "cannot stop thinking, so it is asked to think little";
const NO_LEVEL = "is asked to think, but is given no level";

/** For Claude 4.5 and earlier, which take a number of tokens. */
const BUDGETS = { low: 1024, medium: 4096, high: 16_384 };
const TAKES_BUDGET = /claude-(3|[a-z]+-4([.-][0-5](?!\d)|-\d{8}|$))/;
const ALWAYS_THINKS = /claude-(opus-5[.-][5-9]|fable|mythos)/;

export const claudeForms: ReasoningForms = (level, id) => {
  const adaptive = (effort: string) => ({ thinking: { type: "adaptive" }, output_config: { effort } });
  if (level !== "off") {
    const budget = { thinking: { type: "enabled", budget_tokens: BUDGETS[level] } };
    return [{ options: TAKES_BUDGET.test(id) ? budget : adaptive(level) }];
  }
  const least = { options: adaptive("low"), shortfall: LEAST };
  if (ALWAYS_THINKS.test(id)) return [least];
  // From Sonnet 5.5 on, this is the name for no thinking before the answer.
  const betweenTools = { options: { thinking: { type: "between_tools" } } };
  if (/claude-sonnet-5[.-][5-9]/.test(id)) return [betweenTools, least];
  return [{ options: { thinking: { type: "disabled" } } }, betweenTools, least];
};

export const geminiForms: ReasoningForms = (level) => {
  const at = (thinkingLevel: string) => ({ thinkingConfig: { thinkingLevel } });
  if (level !== "off") return [{ options: at(level.toUpperCase()) }];
  return ["MINIMAL", "LOW"].map((least) => ({ options: at(least), shortfall: LEAST }));
};

/** OpenAI's field, which most servers have taken over. */
export const effortForms: ReasoningForms = (level) =>
  level === "off"
    ? [{ options: { reasoning_effort: "none" } }, { options: { reasoning_effort: "low" }, shortfall: LEAST }]
    : [{ options: { reasoning_effort: level } }];

/** llama.cpp and vLLM switch an open model's thinking in its chat template. */
export const compatibleForms: ReasoningForms = (level, id) => {
  const forms = effortForms(level, id);
  if (closedModelOf(id)) return forms;
  const toggle = { chat_template_kwargs: { enable_thinking: level !== "off" } };
  // A server may refuse the effort and take the switch, as older vLLM does with `none`.
  return [
    ...forms.flatMap((form) => [{ options: { ...form.options, ...toggle } }, form]),
    { options: toggle, shortfall: level === "off" ? undefined : NO_LEVEL },
  ];
};

export const openrouterForms: ReasoningForms = (level, id) =>
  effortForms(level, id).map((form) => ({
    ...form,
    options: { reasoning: { effort: form.options.reasoning_effort } },
  }));

export const ollamaForms: ReasoningForms = (level, id) => {
  if (id.includes("gpt-oss"))
    return [level === "off" ? { options: { think: "low" }, shortfall: LEAST } : { options: { think: level } }];
  if (level === "off") return [{ options: { think: false } }];
  return [{ options: { think: true }, shortfall: NO_LEVEL }];
};

export const deepseekForms: ReasoningForms = (level) => {
  if (level === "off") return [{ options: { thinking: { type: "disabled" } } }];
  return [withinLevels(["low", "high"], level, { thinking: { type: "enabled" } })];
};

export const mistralForms: ReasoningForms = (level, id) =>
  level === "off" ? effortForms(level, id).slice(0, 1) : [withinLevels(["high"], level)];

export const togetherForms: ReasoningForms = (level, id) => [
  { options: { reasoning: { enabled: level !== "off" }, ...(level !== "off" && { reasoning_effort: level }) } },
  ...effortForms(level, id).slice(-1),
];

function withinLevels(levels: readonly Reasoning[], level: Reasoning, others: object = {}): ReasoningForm {
  if (levels.includes(level)) return { options: { ...others, reasoning_effort: level } };
  return { options: { ...others, reasoning_effort: "high" }, shortfall: "has no such level, so it is asked for high" };
}
