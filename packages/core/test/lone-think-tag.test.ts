import { ensemble } from "@orchestra/core";
import { expect, test } from "vitest";

function saying(text, { size = 3, id = "m", before = [], reason = "stop" } = {}) {
  return {
    provider: "p",
    id,
    async *stream() {
      yield* before;
      for (let at = 0; at < text.length; at += size) yield { type: "text", delta: text.slice(at, at + size) };
      yield { type: "finish", reason };
    },
  };
}

/** `shown` is what a listener has that heeds `restart`, and `streamed` what one has that does not. */
async function heard(model, input = "q") {
  const seen = { shown: "", streamed: "", thinking: "" };
  const run = ensemble("e").agent("a", { model }).run(input);
  run.on("text", ({ delta }) => Object.assign(seen, { shown: seen.shown + delta, streamed: seen.streamed + delta }));
  run.on("thinking", ({ delta, restart }) =>
    Object.assign(seen, { thinking: seen.thinking + delta }, restart && { shown: "" }),
  );
  const { value, error } = (await run.result).agents.a;
  return { ...seen, value, error };
}

const LONE = "It may be 12.</think>It is 14.";

test.each([1, 2, 5, 100])("what comes before a lone closing tag is thinking, in chunks of %i", async (size) => {
  expect(await heard(saying(LONE, { size }))).toMatchObject({
    value: "It is 14.",
    shown: "It is 14.",
    thinking: "It may be 12.",
  });
  expect((await heard(saying("a `b\n```\nx < y\n```\n</think>\n\nSo </think>", { size }))).value).toBe("So </think>");
});

test("a model that is known for it, or has done it once, has none of its thinking streamed as text", async () => {
  const model = saying(LONE);
  await heard(model);
  for (const known of [model, saying(LONE, { id: "deepseek-r1:8b" })])
    expect((await heard(known)).streamed).toBe("It is 14.");
  expect(await heard(saying("Only an answer <", { id: "qwq" }))).toMatchObject({ streamed: "Only an answer <" });
});

test.each([
  "Close it with `</think>` and go on.",
  "Use ``a ` </think>`` there.",
  "So:\n```xml\n</think>\n```\nThat is all.",
  "So:\n~~~\n</think>\n~~~\nThat is all.",
  '{"tag": "a \\" </think>", "n": 1}',
  "Write <think>, then </think>, then the answer.",
  "It ends in </thin",
])("a tag is text in %j", async (text) => {
  for (const size of [1, 100])
    expect(await heard(saying(text, { size }))).toMatchObject({ value: text, streamed: text });
});

test("a tag is text if the server sends thinking apart, or within a line if the prompt has one", async () => {
  expect((await heard(saying(LONE, { before: [{ type: "thinking", delta: "Hm" }] }))).value).toBe(LONE);
  expect((await heard(saying("You wrote </think> twice."), "Is </think> a tag?")).value).toBe(
    "You wrote </think> twice.",
  );
  expect((await heard(saying("Hm.\n</think>\nYes."), "Is </think> a tag?")).value).toBe("Yes.");
});

test("thinking with nothing after it is no answer", async () => {
  expect((await heard(saying("Hm.</think>", { reason: "length" }))).error.message).toContain("on thinking");
});
