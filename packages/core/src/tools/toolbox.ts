import type { Message, ToolDefinition, ToolResult } from "../model/model.ts";
import type { Source } from "../task/identity.ts";
import type { LeafContext } from "../task/work.ts";

export interface ToolRequest {
  /** As the toolbox listed it. */
  readonly name: string;
  readonly arguments: Readonly<Record<string, unknown>>;
  /** The model's id for the call. */
  readonly id: string;
  /** The conversation, up to the turn that made the call. */
  readonly messages: readonly Message[];
}

/** A source of tools, such as a function or an MCP server. One may serve several runs at once. */
export interface Toolbox {
  /** Unique among an agent's toolboxes. It goes before a tool's name that another toolbox has too. */
  readonly name: string;
  /** What decides its results, as JSON. A resumed run repeats its calls if this has changed. */
  identity(): unknown;
  /** The files and variables that a call with these arguments may read. */
  sources?(given: ToolRequest["arguments"]): readonly Source[];
  /** A function is called in a task of its own, so a resumed run need not call it again. */
  readonly tools: readonly ToolDefinition[] | ((context: LeafContext) => Promise<readonly ToolDefinition[]>);
  /**
   * Does the work inside `context.call`. A tool's own failure is a result, as is a timeout. Anything else that is
   * thrown fails the agent.
   */
  call(request: ToolRequest, context: LeafContext): Promise<ToolResult>;
}

export const TOOL_NAME = /^[A-Za-z_][\w-]{0,63}$/;

export const toolError = (text: string): ToolResult => ({ text, isError: true });
