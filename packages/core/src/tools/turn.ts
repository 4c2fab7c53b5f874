import { identitiesOf, requireMessage, withSystem } from "../kinds/model-agent.ts";
import type { CallResult, Layer } from "../model/call.ts";
import type { Message, MessagePart, ToolCall, ToolDefinition, ToolResult } from "../model/model.ts";
import type { JsonOutput } from "../model/output.ts";
import type { Chain } from "../task/model-call.ts";
import type { Leaf, ModelUse } from "../task/work.ts";

/** The input of a turn's task. */
export interface TurnInput {
  readonly messages: readonly Message[];
  readonly tools: readonly ToolDefinition[];
  /** Present if the agent builds its system prompt for each task. */
  readonly system?: string;
}

export type Turn = ToolCallTurn | { readonly answer?: unknown };

const turnOf = (answer: unknown, { text, toolCalls, echo }: CallResult): Turn =>
  toolCalls ? { text, toolCalls, echo } : { answer };

/** One turn of a model that has tools: it calls some, or it answers. */
export function turnLeaf(
  chain: Chain,
  output: JsonOutput | undefined,
  message: Pick<ModelUse, "prompt" | "overhead">,
  layers?: readonly Layer[],
): Leaf {
  const [own, ...fallbacks] = identitiesOf(chain, output);
  return {
    kind: "model",
    identity: {
      settings: () => own,
      fallbacks,
      input({ input }) {
        const { tools, messages, system } = input as TurnInput;
        return [tools, ...messages, ...(system === undefined ? [] : [system])];
      },
    },
    asks: { chain, json: output && { schema: output.schema }, ...message },
    async run({ input }, context) {
      const { messages, tools, system } = input as TurnInput;
      for (const { parts } of messages) requireMessage(parts);
      return context.callModel({ chain: withSystem(chain, system), output, layers, messages, tools, toValue: turnOf });
    },
  };
}

/** A turn in which the model asked for tools. */
interface ToolCallTurn {
  readonly text: string;
  readonly toolCalls: readonly ToolCall[];
  readonly echo?: unknown;
}

export function toolCallMessage({ text, toolCalls, echo }: ToolCallTurn): Message {
  const said: MessagePart[] = text.trim() ? [{ type: "text", text }] : [];
  const calls = toolCalls.map((call): MessagePart => ({ type: "tool-call", ...call }));
  return { role: "assistant", parts: [...said, ...calls], echo };
}

export function resultsMessage(calls: readonly ToolCall[], results: readonly ToolResult[]): Message {
  const parts = calls.map(
    ({ id, name }, at): MessagePart => ({ type: "tool-result", id, name, ...(results[at] as ToolResult) }),
  );
  return { role: "user", parts };
}
