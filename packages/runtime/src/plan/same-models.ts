import type { ModelChoice, PlannedAgent } from "@orchestra/core";

/** Whether a run that called these models, each as `provider/model`, says anything about what the plan will cost. */
export function ranAsPlanned(agents: readonly PlannedAgent[], called: readonly string[]): boolean {
  const wasAnswered = ({ optional, models, agents: inner }: PlannedAgent): boolean =>
    optional || ((models.length === 0 || called.some((name) => isAmong(models, name))) && inner.every(wasAnswered));
  const planned = modelsOf(agents);
  return called.every((name) => isAmong(planned, name)) && agents.every(wasAnswered);
}

const modelsOf = (agents: readonly PlannedAgent[]): ModelChoice[] =>
  agents.flatMap((agent) => [...agent.models, ...modelsOf(agent.agents)]);

/** Older records may lack the provider, and the embedded model learns its id only when it loads. */
function isAmong(choices: readonly ModelChoice[], name: string): boolean {
  return choices.some(({ model: { provider, id } }) =>
    provider === "local" ? name.startsWith("local/") : name === `${provider}/${id}` || name === id,
  );
}
