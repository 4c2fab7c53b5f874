// The least that a program can do: node bare.mjs URL ROWS CONCURRENCY stream|whole. It reads and writes no file.
import { createRequire } from "node:module";
import { inRepository } from "../harness/measure.mjs";
import { SYSTEM, ticket } from "./server.mjs";

const { OpenAI } = createRequire(inRepository("packages/providers/package.json"))("openai");
const [baseURL, rows, concurrency, how] = process.argv.slice(2);
const { completions } = new OpenAI({ baseURL, apiKey: "none" }).chat;

async function ask(content) {
  const messages = [
    { role: "system", content: SYSTEM },
    { role: "user", content },
  ];
  const request = { model: "small", max_tokens: 10, messages };
  if (how === "whole") return (await completions.create(request)).choices[0].message.content;
  let text = "";
  const chunks = await completions.create({ ...request, stream: true, stream_options: { include_usage: true } });
  for await (const { choices } of chunks) text += choices[0]?.delta.content ?? "";
  return text;
}

const answers = [];
let next = 0;
const work = async () => {
  for (let index = next++; index < rows; index = next++) answers[index] = await ask(ticket(index));
};
await Promise.all(Array.from({ length: concurrency }, work));
