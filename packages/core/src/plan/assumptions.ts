import { reachedFrom } from "../budget/prices.ts";
import { showCount } from "../report/wording.ts";
import type { Limits } from "../task/limits.ts";
import type { PlannedPart, Work } from "../task/work.ts";
import { PLANNED_CALLS_PER_STEP } from "../tools/tool-agent.ts";
import { ASSUMED_TOKENS, limitOf, unlimitedLength } from "./estimate.ts";
import { templateOf } from "./probe-prompt.ts";

/** What the ceilings of these systems take for granted, and so the ways in which a bill could pass them. */
export function assumptionsOf(systems: readonly Work[], limits: Limits): string[] {
  const all = systems.flatMap((work) => reachedFrom(work));
  const leaves = all.filter((work) => "run" in work);
  const prompts = all.flatMap((work) => ("run" in work ? [work.asks?.prompt] : [work.prompt, work.carry]));
  const assumptions = [
    leaves.some(({ asks }) => asks?.chain.some((choice) => limitOf(choice) === undefined)) &&
      `Where neither max_tokens nor the model's own limit is known, a ceiling counts ${showCount(unlimitedLength(limits))} tokens for an answer. Only max_tokens or a cap keeps it that short.`,
    leaves.some(({ asks, kind }) => !asks && kind !== "split") &&
      `What a script, function or person gives is counted as the size of its input, or ${ASSUMED_TOKENS} tokens if that is more.`,
    prompts.some((prompt) => prompt && !templateOf(prompt)) &&
      "A prompt function could not be tried before the run, so it is counted as 2,000 tokens and each of its values once.",
    all.some(({ kind }) => kind === "dispatch") && "A dispatch is counted as its dearest target.",
    all.some(({ kind }) => kind === "tools") &&
      `An agent with tools is counted as taking every step, with ${PLANNED_CALLS_PER_STEP} results of the largest size in each.`,
    all.flatMap(openFanOuts).some(({ work }) => reachedFrom(work).some((inner) => openFanOuts(inner).length > 0)) &&
      "Fan-outs multiply here, so count the items of every inner one. Set max_items for a total.",
  ];
  return assumptions.filter((line) => line !== false);
}

const openFanOuts = (work: Work): PlannedPart[] =>
  ("expand" in work && work.parts?.filter(({ fanOut, maxItems }) => fanOut && maxItems === undefined)) || [];
