import { serve } from "../../../packages/providers/test/fakes/server.ts";
import { choice, data, KEY } from "../../../packages/providers/test/fakes/wires.ts";

// The SDK would print each warning that a test expects.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** Each version of the AI SDK that this Node runs, with its provider for OpenAI-compatible servers. */
export const SDKS = [{ version: 6, ai: await import("ai-6"), provider: await import("compatible-6") }];
if (Number.parseInt(process.versions.node, 10) >= 22) {
  SDKS.push({ version: 7, ai: await import("ai-7"), provider: await import("compatible-7") });
}

export const end = (reason = "stop") => [
  choice({}, reason),
  data({ choices: [], usage: { prompt_tokens: 11, completion_tokens: 7 } }),
  "data: [DONE]\n\n",
];

export const says = (...pieces) => ({ frames: [...pieces.map((content) => choice({ content })), ...end()] });

export const refuses = (status, message, headers = { "retry-after-ms": "1" }) => ({
  status,
  headers,
  body: { error: { message } },
});

/** A loopback server, and the SDK's models at it. */
export async function served({ createOpenAICompatible }, reply, settings = {}) {
  const server = await serve(reply);
  const at = { name: "acme", baseURL: `${server.url}/v1`, apiKey: KEY, includeUsage: true };
  return { ...server, models: createOpenAICompatible({ ...at, ...settings }) };
}
