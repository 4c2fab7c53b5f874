import { expect, it } from "vitest";
import { openai, openaiCompatible, openrouter } from "../src/index.ts";
import { ask, user } from "./ask.ts";
import { serve } from "./fakes/server.ts";
import { answer, event, KEY, WIRES } from "./fakes/wires.ts";

const LONG = "A line that every call is sent.\n".repeat(200);
const IN_MESSAGE = { messages: [user(`${LONG}piece`)], sharedStart: LONG.length };
const IN_SYSTEM = { system: LONG, messages: [user("piece")], sharedStart: 0 };
const BREAKPOINT = { prompt_cache_breakpoint: { mode: "explicit" } };

async function sent(vendor, id, request, { options, reply = () => undefined } = {}) {
  const { url, requests } = await serve((each) => reply(each) || answer(WIRES.openai, "Hello"));
  expect((await ask(vendor(id, { baseUrl: url, apiKey: KEY, options }), request)).error).toBeUndefined();
  return requests.at(-1).body;
}

it.each([
  [openai, "gpt-6-luna", BREAKPOINT, { mode: "explicit" }],
  [openrouter, "openai/gpt-5.6-luna", BREAKPOINT, { mode: "explicit" }],
  [openrouter, "anthropic/claude-sonnet-5.5", { cache_control: { type: "ephemeral" } }, undefined],
])("marks where the shared start ends (%#)", async (vendor, id, mark, cacheOptions) => {
  const marked = { type: "text", text: LONG, ...mark };
  const body = await sent(vendor, id, IN_MESSAGE);
  expect(body.messages).toEqual([{ role: "user", content: [marked, { type: "text", text: "piece" }] }]);
  expect(body.prompt_cache_options).toEqual(cacheOptions);
  expect((await sent(vendor, id, IN_SYSTEM)).messages.map(({ content }) => content)).toEqual([[marked], "piece"]);
});

it("marks nothing for a model that caches by itself, an unknown server, or a user who has set the cache", async () => {
  const refusing = ({ body }) =>
    body.prompt_cache_options && {
      status: 400,
      body: { error: { message: "Unknown parameter: 'prompt_cache_options'." } },
    };
  const bodies = [
    await sent(openai, "gpt-5.2", IN_MESSAGE),
    await sent(openaiCompatible, "gpt-6-luna", IN_MESSAGE),
    await sent(openai, "gpt-6-luna", IN_MESSAGE, { options: { prompt_cache_options: null } }),
    await sent(openai, "gpt-6-luna", IN_MESSAGE, { reply: refusing }),
  ];
  for (const { messages } of bodies) expect(messages).toEqual([{ role: "user", content: `${LONG}piece` }]);
});

it("keeps the breakpoint in the Responses API", async () => {
  const reply = ({ url }) =>
    url.endsWith("/responses")
      ? { frames: [event("response.completed", { response: {} })] }
      : { status: 404, body: { error: { message: "This model is only supported in v1/responses." } } };
  const marked = { type: "input_text", text: LONG, ...BREAKPOINT };
  const piece = { type: "input_text", text: "piece" };
  expect((await sent(openai, "gpt-6-luna", IN_MESSAGE, { reply })).input).toEqual([
    { role: "user", content: [marked, piece] },
  ]);
  expect((await sent(openai, "gpt-6-luna", IN_SYSTEM, { reply })).input).toEqual([
    { role: "developer", content: [marked] },
    { role: "user", content: [piece] },
  ]);
});
