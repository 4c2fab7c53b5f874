import type { PlannedPart, Work } from "./work.ts";

/** Whether it may change the world: a script, a function or a model with tools. Asking a model or a person does not. */
export function canAct(work: Work): boolean {
  return "run" in work ? !work.asks && work.kind !== "ask" && work.kind !== "split" : work.unplanned !== undefined;
}

/** Whether one of the first agents, or of theirs if they nest, would act on the input and takes none that is partial. */
export function actsOnInput(
  agents: readonly (PlannedPart & { allowPartial?: boolean; readOnly?: boolean })[],
): boolean {
  return agents.some(({ dependsOn, allowPartial, readOnly, work }) => {
    if (dependsOn.length > 0 || allowPartial || readOnly) return false;
    return "expand" in work && work.depth ? actsOnInput(work.parts ?? []) : canAct(work);
  });
}

const holders = new WeakMap<Work, boolean>();

/** Whether it is an approval, or has one inside. */
export function holdsApproval(work: Work): boolean {
  if ("run" in work) return work.approves === true;
  const holds = holders.get(work) ?? work.parts?.some((part) => holdsApproval(part.work)) ?? false;
  holders.set(work, holds);
  return holds;
}
