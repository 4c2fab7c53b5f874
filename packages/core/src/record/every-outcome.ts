import type { Outcome, Outcomes } from "../task/outcome.ts";

/** The outcome of every task by its path, with those inside a task before its own. */
export function* everyOutcome(agents: Outcomes, prefix = ""): Generator<[path: string, outcome: Outcome]> {
  for (const [name, outcome] of Object.entries(agents)) yield* withInner(prefix + name, outcome);
}

function* withInner(path: string, outcome: Outcome): Generator<[string, Outcome]> {
  for (const [index, instance] of outcome.instances?.entries() ?? []) yield* withInner(`${path}[${index}]`, instance);
  if (outcome.agents) yield* everyOutcome(outcome.agents, `${path}/`);
  yield [path, outcome];
}
