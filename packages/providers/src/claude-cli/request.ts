import type { Message, ModelRequest } from "@orchestra/core";
import type { Environment, Reasoning } from "../model/options.ts";
import { refusePdf } from "../model/pdf.ts";
import { toBlock } from "../protocols/anthropic-blocks.ts";

/** Without a system prompt the program would use its own, which is a coding agent's. */
export const DEFAULT_SYSTEM = "Answer the user's message.";

/** An inherited Anthropic key would move the calls to API billing, and no other vendor's is the program's business. */
const WITHHELD = /^ANTHROPIC_|_API_KEY$|^OTEL_\w+_HEADERS$/i;
/** These take effect only where the user has set the program to run on that cloud, and it then fails without them. */
const FOR_A_CLOUD = /^ANTHROPIC_(VERTEX|BEDROCK|FOUNDRY|AWS|GOOGLE_CLOUD)_|^ANTHROPIC_DEFAULT_\w+_MODEL$/i;

/** The variables that choose the program's server, or how long it thinks. */
export const choicesIn = (env: Environment): Environment =>
  Object.fromEntries(
    Object.entries(env)
      .filter(([name]) => /^CLAUDE_CODE_(USE_|EFFORT)|^MAX_THINKING_TOKENS$/.test(name))
      .sort(),
  );

export function argumentsFor(id: string, systemFile: string, reasoning?: Reasoning): string[] {
  return [
    ["-p", "--model", id, "--system-prompt-file", systemFile],
    ["--tools", "", "--setting-sources", "", "--strict-mcp-config", "--no-session-persistence"],
    ["--input-format", "stream-json", "--output-format", "stream-json", "--verbose", "--include-partial-messages"],
    reasoning === "off" ? ["--thinking=disabled"] : reasoning ? [`--effort=${reasoning}`] : [],
  ].flat();
}

export function environmentFor(env: Environment, { maxTokens }: ModelRequest): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => FOR_A_CLOUD.test(name) || !WITHHELD.test(name))),
    CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
    CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1",
    ...(maxTokens !== undefined && { CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(maxTokens) }),
  };
}

/** One user turn. `client_composed` keeps `@path` in the text from reading a file, and `/name` from running a command. */
export function inputFor(request: ModelRequest): string {
  refusePdf(request, "claude-cli");
  const { messages } = request;
  const message = { role: "user", content: messages.flatMap(asUsersParts).map(toBlock) };
  return `${JSON.stringify({ type: "user", session_id: "", parent_tool_use_id: null, client_composed: true, message })}\n`;
}

/** The program takes no turn of the assistant's, so an answer under repair is quoted. */
function asUsersParts({ role, parts }: Message): Message["parts"] {
  if (role === "user") return parts;
  return [{ type: "text", text: "<your_earlier_answer>" }, ...parts, { type: "text", text: "</your_earlier_answer>" }];
}
