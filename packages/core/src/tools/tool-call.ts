import { isOrchestraError, messageOf } from "../errors/error.ts";
import { isTooDeepJson, TOO_DEEP } from "../json/depth.ts";
import { parseModelJson } from "../json/read-value.ts";
import type { Message, ToolCall, ToolResult } from "../model/model.ts";
import type { Leaf, LeafContext } from "../task/work.ts";
import { suggest } from "../text/suggest.ts";
import type { Catalogue } from "./catalogue.ts";
import { type Toolbox, type ToolRequest, toolError } from "./toolbox.ts";

/** The input of a call's task. */
export interface CallInput {
  readonly call: ToolCall;
  readonly catalogue: Catalogue;
  /** Up to the turn that made the call. */
  readonly messages: readonly Message[];
}

/** Runs calls to one toolbox. Without one, it rejects calls to tools that do not exist. */
export function toolCallLeaf(toolbox: Toolbox | undefined, maxBytes: number): Leaf<ToolResult> {
  return {
    kind: "tool",
    identity: {
      settings: () => ({ toolbox: toolbox?.identity(), maxBytes }),
      // The same arguments may well give another result after other calls, or for another input.
      input: ({ input }) => [(input as CallInput).call, ...(input as CallInput).messages],
      sources: (task) => toolbox?.sources?.(task ? argumentsOf((task.input as CallInput).call) : {}) ?? [],
    },
    async run({ input }, context) {
      const { call } = input as CallInput;
      context.emit({ type: "tool-call", ...call });
      const { text, isError } = await callTool(input as CallInput, context);
      // Vendors refuse an empty result, and half of a surrogate pair.
      const said = text.trim() ? text.replaceAll(/\p{Cs}/gu, "\ufffd") : "(no output)";
      const value = { text: cutTo(maxBytes, said, call.name, context), isError };
      context.emit({ type: "tool-result", id: call.id, name: call.name, ...value });
      return { status: "success", value };
    },
  };
}

async function callTool({ call, catalogue, messages }: CallInput, context: LeafContext): Promise<ToolResult> {
  const reject = (fault: string): Promise<ToolResult> => context.call({}, () => toolError(fault));
  const entry = catalogue.get(call.name);
  if (!entry) return reject(`There is no tool "${call.name}"; ${suggest(call.name, [...catalogue.keys()])}`);
  if (isTooDeepJson(call.arguments)) return reject(`The JSON of the arguments ${TOO_DEEP}. Flatten it.`);
  let given: unknown;
  try {
    // Some servers send nothing at all for a tool that takes nothing.
    given = parseModelJson(call.arguments.trim() || "{}") ?? {};
  } catch (error) {
    return reject(`The arguments are not valid JSON (${messageOf(error)}). Call the tool again.`);
  }
  if (typeof given !== "object" || Array.isArray(given)) return reject("The arguments must be a JSON object.");
  try {
    return await entry.toolbox.call({ name: entry.ownName, arguments: { ...given }, id: call.id, messages }, context);
  } catch (error) {
    // Only the tool's own timeout is told to the model. One around the whole agent fails it.
    if (context.stop.reason || !isOrchestraError(error) || error.code !== "timeout") throw context.stop.reason ?? error;
    context.emit({ type: "warning", message: error.message });
    return toolError("The tool timed out. It may have had part of its effect.");
  }
}

function cutTo(maxBytes: number, text: string, name: string, context: LeafContext): string {
  const encoder = new TextEncoder();
  const bytes = encoder.encode(text).length;
  if (bytes <= maxBytes) return text;
  const { read, written } = encoder.encodeInto(text, new Uint8Array(maxBytes));
  const message =
    `The result of ${name} was cut from ${bytes} to ${written} bytes, and the model was told so. ` +
    "Raise max_tool_result_kb (maxToolResultBytes in code) to send more.";
  context.emit({ type: "warning", message });
  return `${text.slice(0, read)}\n\n[Cut off: these are the first ${written} of ${bytes} bytes. Ask for less at a time.]`;
}

function argumentsOf(call: ToolCall): ToolRequest["arguments"] {
  try {
    return { ...JSON.parse(call.arguments) };
  } catch {
    // The call is turned away, and reads nothing.
    return {};
  }
}
