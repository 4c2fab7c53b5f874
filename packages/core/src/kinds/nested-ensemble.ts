import type { Graph } from "../graph/graph.ts";
import { Dataflow } from "../schedule/dataflow.ts";
import { type AgentContext, contextOf } from "../task/agent-context.ts";
import { defaultMessage } from "../task/default-message.ts";
import { hasValue } from "../task/outcome.ts";
import type { Composite, TaskInput } from "../task/work.ts";

/** The options of an agent that runs another ensemble. */
export interface NestingSettings<Context = AgentContext, ChildInput = unknown> {
  /** Builds the child's input. */
  readonly prompt?: (context: Context) => ChildInput;
  /** Counted from when its first call starts. */
  readonly timeoutMs?: number;
}

/** A whole graph as one agent. It sees nothing of its parent but its input and row, and holds no slot itself. */
export function nestedEnsemble(graph: Graph, { prompt, timeoutMs }: NestingSettings = {}): Composite {
  return {
    kind: "ensemble",
    depth: graph.depth + 1,
    timeoutMs,
    caps: graph.caps,
    parts: graph.agents,
    prompt,
    expand(task, scope) {
      const { row, history, attachments, allowPartial, approval } = task;
      const gaps = allowPartial ? undefined : task.gaps;
      new Dataflow(
        graph,
        { input: childInput(task, prompt), row, history, attachments, gaps, approval },
        scope,
      ).start();
    },
  };
}

/** A piece or a picked key goes in bare. Otherwise the child reads what a model in its place would. */
export function childInput(task: TaskInput, prompt: NestingSettings["prompt"]): unknown {
  if (prompt) return prompt(contextOf(task));
  const [first] = task.dependencies.values();
  if (!first || task.chunk) return task.input;
  return task.inputKey !== undefined && hasValue(first) ? first.value : defaultMessage(task);
}
