import { hasValue, type Outcome } from "@orchestra/core";
import type { TaskInput } from "@orchestra/core/extend";
import { isRecord, type RecordedWork, resultOf } from "@orchestra/core/internal";
import type { AgentResult } from "@orchestra/core/report";
import type { Sibling } from "../dialect/dialect.ts";
import { dumps, loads, reformat, textOf } from "../dialect/python-json.ts";
import { withAgentRequests } from "./responses.ts";

export interface LlmOrcRequest {
  readonly stdin: string;
  /** For the variable `INPUT_DATA`. */
  readonly inputData: string;
}

/** llm-orc gives a script one of three shapes, by its place in the graph. */
export const positionOf = ({ chunk, dependencies }: TaskInput): "root" | "dependent" | "fan-out" =>
  chunk ? "fan-out" : dependencies.size > 0 ? "dependent" : "root";

export function requestFor(task: TaskInput, parameters: object, sibling: Sibling): LlmOrcRequest {
  const { name, chunk } = task;
  const input = task.isInputLeftOut ? "" : textOf(task.baseInput ?? "");
  const enveloped = (text: string): LlmOrcRequest => ({
    stdin: dumps({ input: text, parameters, context: {} }),
    inputData: text,
  });

  if (chunk) {
    const place = { chunk_index: chunk.index, total_chunks: chunk.total };
    return enveloped(
      dumps({ agent_name: name, input: pieceOf(task, sibling), ...place, base_input: input, context: {} }),
    );
  }
  if (positionOf(task) === "dependent") {
    const dependencies = dependenciesOf(task, sibling);
    const stdin = dumps({ agent_name: name, input_data: input, context: {}, dependencies, parameters });
    return { stdin, inputData: stdin };
  }
  const json = loads(input);
  if (!isRecord(json)) return enveloped(input);
  const text = reformat(input);
  return "agent_name" in json && "input_data" in json ? { stdin: text, inputData: text } : enveloped(text);
}

/** An instance of a nested ensemble is passed on as its response, like any other. */
function pieceOf({ input, inputKey, dependencies }: TaskInput, sibling: Sibling): unknown {
  const [[source, piece] = []] = dependencies;
  return source && piece?.agents && inputKey === undefined ? resultOf(piece, sibling(source)).response : input;
}

/** One with no response is left out, as existing scripts parse every response without looking at its status. */
function dependenciesOf({ dependencies, inputKey }: TaskInput, sibling: Sibling): Record<string, AgentResult> {
  const entries = Array.from(dependencies).flatMap(([name, outcome], index) => {
    const picked = index === 0 && inputKey !== undefined;
    const result = picked ? { ...resultInText(outcome), agent_requests: [] } : resultInText(outcome, sibling(name));
    const responses = result.fan_out ? (result.response as unknown[]) : [result.response];
    return hasValue(outcome) || responses.some((response) => response !== null) ? [[name, result] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** An upstream that follows Orchestra's protocol has a parsed response, which the script expects to parse itself. */
function resultInText(outcome: Outcome, work?: RecordedWork): AgentResult {
  const { results: _results, answer: _answer, ...result } = resultOf(outcome, work);
  if (work?.present) return result;
  const inText = (response: unknown): string | null => (response === null ? null : textOf(response));
  if (result.fan_out) return { ...result, response: (result.response as unknown[]).map(inText) };
  return withAgentRequests({ ...result, response: inText(result.response) });
}
