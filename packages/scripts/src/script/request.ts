import type { ResultDocument } from "@orchestra/core";
import type { TaskInput } from "@orchestra/core/extend";
import { resultDocument } from "@orchestra/core/internal";

/** What a script reads from standard input. It has the same shape at every position in a graph. */
export interface ScriptRequest<Input = unknown, Parameters = Readonly<Record<string, unknown>>> {
  /** With the index, for an instance of a fan-out: `reader[2]`. */
  readonly agent_name: string;
  /** An instance's piece; otherwise the ensemble's input. */
  readonly input: Input;
  /** The agent's `parameters`. */
  readonly parameters: Parameters;
  /** Every direct dependency, failed ones too. */
  readonly dependencies: Readonly<Record<string, ResultDocument>>;
  /** An instance's position, from 0. Outside a fan-out it is `null`. */
  readonly chunk_index: number | null;
  /** The number of instances. Outside a fan-out it is `null`. */
  readonly total_chunks: number | null;
  /** The ensemble's input. An instance gets `null` for a long one, unless its agent has `input_scope: full`. */
  readonly base_input: unknown;
  /** In a follow-up, the earlier messages of the conversation. */
  readonly history?: TaskInput["history"];
  /** In a map or an evaluation of a table, the row's cells by column. */
  readonly row?: Readonly<Record<string, unknown>>;
}

export function scriptRequest(task: TaskInput, parameters: ScriptRequest["parameters"] = {}): ScriptRequest {
  const dependencies = Array.from(task.dependencies, ([name, outcome]) => [name, resultDocument(outcome)] as const);
  return {
    agent_name: task.name,
    input: task.input ?? null,
    parameters,
    dependencies: Object.fromEntries(dependencies),
    chunk_index: task.chunk?.index ?? null,
    total_chunks: task.chunk?.total ?? null,
    base_input: task.isInputLeftOut ? null : (task.baseInput ?? null),
    ...(task.history && { history: task.history }),
    ...(task.row && { row: task.row }),
  };
}
