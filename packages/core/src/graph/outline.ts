import type { AgentOutline } from "../task/events.ts";
import type { PlannedPart } from "../task/work.ts";

/** The shape of a graph, with that of each ensemble nested in it. */
export function outlineOf(parts: readonly PlannedPart[]): AgentOutline[] {
  return parts.map(({ name, work, dependsOn, fanOut = false }) => {
    const inner = work.kind === "ensemble" && "expand" in work ? work.parts : undefined;
    const outline = { name, kind: work.kind, dependsOn, fanOut };
    return inner ? { ...outline, agents: outlineOf(inner) } : outline;
  });
}
