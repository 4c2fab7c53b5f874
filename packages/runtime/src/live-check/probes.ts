import { hasValue, type ModelChoice, type Outcome, tool } from "@orchestra/core";
import { type ModelSettings, modelAgent, type Work } from "@orchestra/core/extend";
import { toolAgent } from "@orchestra/core/internal";
import { explainAbsence } from "@orchestra/core/report";
import * as z from "zod";

/** One ability of a model, and the smallest call that shows it. */
export interface Probe {
  readonly name: "text" | "schema" | "tool";
  workFor(choice: ModelChoice): Work;
  /** What is wrong with an answer that the engine accepted. */
  faultIn?(outcome: Outcome): string | undefined;
}

/** Enough for a model that always thinks, unless its profile says otherwise. */
const MOST_TOKENS = 2000;
const CODE = "7391";

const asking = (choice: ModelChoice, question: string): ModelSettings => ({
  ...choice,
  system: "Answer briefly.",
  maxTokens: choice.maxTokens ?? choice.model.outputLimits?.options ?? MOST_TOKENS,
  prompt: () => question,
});

const doorCode = tool({ description: "Gives the code of the door.", run: () => CODE });

export const PROBES: readonly Probe[] = [
  { name: "text", workFor: (choice) => modelAgent(asking(choice, "What is the capital of France?")) },
  {
    name: "schema",
    workFor: (choice) =>
      modelAgent({ ...asking(choice, "What is the capital of France?"), output: z.object({ capital: z.string() }) }),
  },
  {
    name: "tool",
    workFor: (choice) =>
      toolAgent({
        ...asking(choice, "Call the tool door_code, and tell me the code."),
        tools: { door_code: doorCode },
        maxSteps: 2,
        maxToolResultBytes: 100,
      }),
    faultIn(outcome) {
      if (!(outcome.details?.tool_calls as unknown[] | undefined)?.length)
        return "The model answered without calling the tool.";
      return String(hasValue(outcome) && outcome.value).includes(CODE)
        ? undefined
        : "The model called the tool, but its answer left out the result.";
    },
  },
];

/** Why the ability is not proven, if it is not. */
export function faultOf({ faultIn }: Probe, outcome: Outcome): string | undefined {
  if (outcome.status === "failed") return outcome.error.message;
  if (outcome.status === "partial") return "The answer was cut at the token limit.";
  return hasValue(outcome) ? faultIn?.(outcome) : `It ${explainAbsence(outcome)}.`;
}
