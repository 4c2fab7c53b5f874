import type { CallToolResult, InputRequiredResult, ServerContext } from "@modelcontextprotocol/server";
import { OrchestraError, stringifyJson } from "@orchestra/core";
import { suggest } from "@orchestra/core/report";
import type { Project } from "@orchestra/project";
import * as z from "zod";
import type { Session } from "./session.ts";

/** What a tool does. `--read-only` and the token go by this, as do the hints that clients see. */
export const EFFECTS = {
  reads: { guarded: false, hints: { readOnlyHint: true, openWorldHint: false } },
  /** It reads, and may ask a model server or a library's repository. */
  looksUp: { guarded: false, hints: { readOnlyHint: true, openWorldHint: true } },
  /** It runs what the project holds already, and stores the run. A script may do anything. */
  runs: { guarded: false, hints: { readOnlyHint: false, destructiveHint: true, openWorldHint: true } },
  /** It asks models, and stores the run. */
  asks: { guarded: false, hints: { readOnlyHint: false, destructiveHint: false, openWorldHint: true } },
  /** It runs a script in a way that no ensemble of the project need allow. */
  executes: { guarded: true, hints: { readOnlyHint: false, destructiveHint: true, openWorldHint: true } },
  adds: { guarded: true, hints: { readOnlyHint: false, destructiveHint: false, openWorldHint: false } },
  replaces: { guarded: true, hints: { readOnlyHint: false, destructiveHint: true, openWorldHint: false } },
} as const;

/** One request to a tool. */
export interface Call {
  /** As its files are now. */
  readonly project: Project;
  readonly session: Session;
  readonly signal: AbortSignal;
  readonly request: ServerContext["mcpReq"];
  /** The client may use the guarded tools. */
  readonly isTrusted: boolean;
  /** The client can put a question to its user. */
  readonly canAsk: boolean;
  /** The tools that this server offers. */
  readonly tools: readonly Tool[];
}

export interface Tool {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly effect: keyof typeof EFFECTS;
  readonly input: z.ZodType;
  readonly output: z.ZodObject;
  call(args: unknown, call: Call): Promise<CallToolResult | InputRequiredResult>;
}

/** What the runtime's read-only data fits. */
export type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;

/** Takes the place of a result, where the client has to ask its user first. */
export class Asking {
  constructor(readonly result: InputRequiredResult) {}
}

interface Definition<Input extends z.ZodRawShape, Output extends z.ZodRawShape>
  extends Pick<Tool, "name" | "title" | "description" | "effect"> {
  readonly input: Input;
  /** What it does not name is left out of the result. */
  readonly output: Output;
  /** The content blocks, if they are more or other than the result as JSON. */
  readonly content?: (result: z.output<z.ZodObject<Output>>) => CallToolResult["content"];
  run(
    args: z.output<z.ZodObject<Input>>,
    call: Call,
  ): Frozen<z.input<z.ZodObject<Output>>> | Promise<Frozen<z.input<z.ZodObject<Output>>> | Asking>;
}

export const jsonBlock = (value: unknown): { type: "text"; text: string } => ({
  type: "text",
  text: stringifyJson(value),
});

export function defineTool<Input extends z.ZodRawShape, Output extends z.ZodRawShape>(
  definition: Definition<Input, Output>,
): Tool {
  const { name, title, description, effect, content = (result) => [jsonBlock(result)] } = definition;
  const output = z.object(definition.output);
  const known = Object.keys(definition.input);
  const unknownArgument = (issue: z.core.$ZodRawIssue): string | undefined => {
    if (issue.code !== "unrecognized_keys") return undefined;
    const [key = ""] = issue.keys;
    return `there is no argument "${key}"; ${known.length > 0 ? suggest(key, known) : "the tool takes none"}`;
  };
  return {
    name,
    title,
    description,
    effect,
    // Strict, as a misspelt max_cost must not pass for no cap.
    input: z.preprocess(withoutNulls, z.strictObject(definition.input, { error: unknownArgument })),
    output,
    async call(args, call) {
      const given = await definition.run(args as z.output<z.ZodObject<Input>>, call);
      if (given instanceof Asking) return given.result;
      const result = output.parse(given);
      return { content: content(result), structuredContent: withIntegersAsText(result) };
    },
  };
}

/** The SDK cannot write a bigint, and most clients would round one. The text block has it as a number. */
function withIntegersAsText<Result>(result: Result): Result {
  try {
    JSON.stringify(result);
    return result;
  } catch {
    return JSON.parse(JSON.stringify(result, (_, value) => (typeof value === "bigint" ? String(value) : value)));
  }
}

/** Python clients send `null` for an argument that they leave out. */
function withoutNulls(args: unknown): unknown {
  if (typeof args !== "object" || args === null) return args;
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
}

export function requireConfirmation(confirm: boolean, what: string): void {
  if (confirm) return;
  const remedy = "Once the user has agreed, call again with confirm set to true.";
  throw new OrchestraError("invalid_input", `Nothing was deleted: deleting ${what} cannot be undone. ${remedy}`);
}
