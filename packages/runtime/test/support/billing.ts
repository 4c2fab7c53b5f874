import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { modelServer } from "./model-server.ts";
import { projectWith } from "./project.ts";

/** US dollars for a token. */
export const PRICES = { small: 1e-6, other: 2e-6, large: 2e-5 };

export const TOKENIZERS = {
  "4 bytes a token": (text) => Math.ceil(Buffer.byteLength(text) / 4) + 7,
  "2 bytes a token": (text) => Math.ceil(Buffer.byteLength(text) / 2) + 7,
  "a token a word, and a hidden prompt": (text) => text.split(/\s+/).length + 150,
  "a token a byte": (text) => Buffer.byteLength(text),
};

/** Numbers from 0 to 1 that depend only on the text. */
export function seeded(text) {
  let state = [...String(text)].reduce((hash, character) => Math.imul(hash ^ character.codePointAt(0), 16777619), 7);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return ((mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61))) >>> 0) / 2 ** 32;
  };
}

const WORDS = "a refund of the order was promised yesterday but nothing has arrived and support is silent".split(" ");

export const words = (count, random = seeded(count)) =>
  Array.from({ length: Math.round(count) }, () => WORDS[Math.floor(random() * WORDS.length)]).join(" ");

/**
 * A project whose profiles `small`, `other` and `large` are on a loopback server that keeps a bill. `answer` gives a
 * text, or `{ text, toolCalls, outputTokens, usage }`, where `usage` is added to what the server reports.
 */
export async function billedProject(files, answer, tokenize = TOKENIZERS["4 bytes a token"]) {
  const bill = { calls: 0, tokens: 0, cost: 0 };
  const server = await modelServer(async (request) => {
    const given = await answer(request);
    if (given.status) return given;
    const { text = "", toolCalls, usage, ...reply } = typeof given === "string" ? { text: given } : given;
    const { messages, tools } = request.body;
    const sent = messages.map(({ content }) => (typeof content === "string" ? content : JSON.stringify(content)));
    const input = tokenize(sent.join("\n") + (tools ? JSON.stringify(tools) : ""));
    const output = reply.outputTokens ?? tokenize(text) - tokenize("") + 1;
    const cost = (input + output) * (PRICES[request.model] ?? 0);
    Object.assign(bill, { calls: bill.calls + 1, tokens: bill.tokens + input + output, cost: bill.cost + cost });
    const calls = toolCalls?.map((name, index) => ({ index, id: `c${index}`, function: { name, arguments: "{}" } }));
    const choices = [
      { index: 0, delta: { content: text, tool_calls: calls }, finish_reason: calls ? "tool_calls" : "stop" },
    ];
    const chunk = { choices, usage: { prompt_tokens: input, completion_tokens: output, ...usage?.(cost) } };
    const body = `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`;
    return { status: 200, headers: { "content-type": "text/event-stream" }, body };
  }, Object.keys(PRICES));
  const profiles = Object.entries(PRICES).map(
    ([name, price]) =>
      `  ${name}: { provider: openai-compatible, model: ${name}, base_url: "${server.url}/v1", cost_per_token: ${price} }\n`,
  );
  const project = projectWith(
    { ".orchestra/config.yaml": `model_profiles:\n${profiles.join("")}`, ...files },
    { OPENROUTER_BASE_URL: `${server.url}/v1`, OPENROUTER_API_KEY: "test" },
  );
  /** What the server billed while the work ran. */
  const billOf = async (work) => {
    Object.assign(bill, { calls: 0, tokens: 0, cost: 0 });
    await work();
    return { ...bill };
  };
  const write = (name, content) => {
    mkdirSync(dirname(project.path(name)), { recursive: true });
    writeFileSync(project.path(name), content);
  };
  return { ...project, server, billOf, write };
}
