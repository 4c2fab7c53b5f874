import { expect, test } from "vitest";
import { chatServer, ONE, pieces, vendorError } from "./support/chat-server.ts";

const LOST = [...ONE, { name: "lost", model_profile: "big" }];
const LEAD = { name: "lead", model_profile: "tiny", depends_on: ["only", "lost"] };
const failingBig = (text) => (request) => (request.model === "big" ? vendorError(400) : text);

/** The content and the `orchestra` object, as a client gets them whole and streamed. */
async function bothWays({ ask, hear }, model) {
  const { choices, orchestra } = await ask(model);
  const { texts, chunks } = await hear(model);
  return [
    { content: choices[0].message.content, ...orchestra },
    { content: texts.join(""), ...chunks.at(-1).orchestra },
  ];
}

test("a partial answer ends with what it lacks, streamed or not", async () => {
  const server = await chatServer({ e: [...LOST, LEAD] }, failingBig("No findings."));
  for (const answer of await bothWays(server, "e")) {
    expect(answer).toMatchObject({
      content: 'No findings.\n\n**This answer is partial:**\n\n- "lost" failed',
      partial: true,
      missing: ['"lost" failed'],
      degraded: false,
    });
  }
});

test("partial data stays JSON, and a cut answer stays as it was cut", async () => {
  const data = await chatServer({ e: [...LOST, { ...LEAD, output_format: "json" }] }, failingBig("[1]"));
  for (const { content, partial } of await bothWays(data, "e"))
    expect([JSON.parse(content), partial]).toEqual([[1], true]);
  const cut = await chatServer({ e: ONE }, () => pieces(["So f"], "length"));
  for (const answer of await bothWays(cut, "e")) expect(answer).toMatchObject({ content: "So f", partial: true });
});

test("a final action that was skipped for a gap is not left out", async () => {
  const deploy = { name: "deploy", script: "echo done", depends_on: ["only", "lost"] };
  const { ask } = await chatServer({ e: [...LOST, LEAD, deploy] }, failingBig("Fine."));
  expect((await ask("e")).choices[0].message.content).toMatch(/## deploy\n\n\[This part was skipped/);
});

test("an answer that coped with a failure is degraded, and has no note", async () => {
  const server = await chatServer({ e: [...LOST, { ...LEAD, allow_partial: true }] }, failingBig("Fine."));
  for (const answer of await bothWays(server, "e")) {
    expect(answer).toMatchObject({ content: "Fine.", partial: false, missing: [], degraded: true });
  }
});

test("an ensemble's output is the message, and ends with why its gate failed, streamed or not", async () => {
  const e = { agents: ONE, output: "Said: ${only}", fail_when: "${only} == no" };
  for (const answer of await bothWays(await chatServer({ e }, () => "no"), "e")) {
    expect(answer).toMatchObject({ outcome: "failed", gate: { passed: false } });
    expect(answer.content).toMatch(/^Said: no\n\nThe gate of "e" failed/);
  }
});
