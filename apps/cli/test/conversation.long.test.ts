import { expect, test } from "vitest";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";

async function project(files = {}) {
  let count = 0;
  const { url, requests } = await modelServer(({ body }) => {
    const last = body.messages.at(-1).content;
    if (last === "fail") return { status: 400, body: "{}" };
    return last.includes("RANKING") ? "FINAL RANKING:\n1. Assessment A\n2. Assessment B" : `answer ${++count}`;
  });
  const profile = (model) => ({ provider: "ollama", model, base_url: url, cost_per_token: 0.001, max_tokens: 10 });
  const box = sandbox({
    ".orchestra/config.yaml": JSON.stringify({ model_profiles: { small: profile("tiny"), large: profile("big") } }),
    ".orchestra/ensembles/solo.yaml": "agents: [{ name: reply, model_profile: small }]",
    ...files,
  });
  const turns = (at = -1) =>
    requests.at(at).body.messages.flatMap(({ role, content }) => (role === "system" ? [] : content));
  return { ...box, requests, turns };
}

test("--continue follows the latest run or a named one, on its profile, and passes over a turn that failed", async () => {
  const { run, turns, requests } = await project();
  const first = (await run(["invoke", "solo", "one", "--profile", "large", "--output-format", "json"])).json().run_id;
  await run(["invoke", "solo", "--continue", "two"]);
  expect((await run(["invoke", "solo", "fail", "--continue"])).status).toBe(1);
  expect(await run(["invoke", "solo", "--continue"], { stdin: "three" })).toMatchObject({
    status: 0,
    stdout: "answer 3\n",
  });
  expect([turns(), requests.at(-1).model]).toEqual([["one", "answer 1", "two", "answer 2", "three"], "big"]);
  await run(["invoke", "solo", "--continue", first, "other"]);
  expect(turns()).toEqual(["one", "answer 1", "other"]);
});

test("--continue keeps the files, and sends them once", async () => {
  const { run, turns } = await project({ "a.txt": "alpha", "b.txt": "beta" });
  expect(await run(["invoke", "solo", "--continue", "Why?"])).toMatchObject({ status: 2 });
  await run(["invoke", "solo", "What is this?", "-f", "a.txt"]);
  await run(["invoke", "solo", "And this?", "-f", "b.txt", "--continue"]);
  expect(turns()).toEqual([
    "What is this?",
    "answer 1",
    expect.stringMatching(/^And this\?.*a\.txt.*alpha.*b\.txt.*beta/s),
  ]);
});

test("a council's follow-up has the same members, who see the earlier question and final answer", async () => {
  const { run, turns, requests } = await project();
  const { stdout } = await run([
    "council",
    "Why so?",
    "--models",
    "small,large",
    "--chairman",
    "large",
    "--text",
    "--output-format",
    "text",
  ]);
  const before = requests.length;
  expect((await run(["council", "--continue", "And then?"])).status).toBe(0);
  expect(
    requests
      .slice(before, before + 2)
      .map(({ model }) => model)
      .sort(),
  ).toEqual(["big", "tiny"]);
  expect(turns(before)).toEqual(["Why so?", stdout.trim(), "And then?"]);
});

test.each([["solo"], ["small"]])("chat with %s takes a message a line, and goes on later", async (name) => {
  const { run, turns } = await project();
  expect(await run(["chat", name], { stdin: "one\r\n\nfail\ntwo\n/exit\nnever\n" })).toMatchObject({
    status: 0,
    stdout: "answer 1\n\nanswer 2\n\n",
  });
  await run(["chat", name, "--continue"], { stdin: "three" });
  expect(turns()).toEqual(["one", "answer 1", "two", "answer 2", "three"]);
});

test("a chat's cap is for all its turns", async () => {
  const { run, requests } = await project();
  expect((await run(["chat", "small", "--max-cost", "0.2"], { stdin: "hi\n".repeat(20) })).status).toBe(3);
  expect(requests.length * 0.018).toSatisfy((spent) => spent > 0 && spent <= 0.2);
});

test("a chat refuses a missing file or run before its first message", async () => {
  const { run } = await project();
  for (const flags of [["-f", "gone.pdf"], ["--continue"], ["--continue", "And why?"]])
    expect((await run(["chat", "small", ...flags], { stdin: "" })).status).toBe(2);
});

test("a chat keeps a turn whose gate failed, as its answer was shown", async () => {
  const gated = "agents: [{ name: reply, model_profile: small }]\nfail_when: ${input} == one";
  const { run, turns } = await project({ ".orchestra/ensembles/gated.yaml": gated });
  await run(["chat", "gated"], { stdin: "one\ntwo\n" });
  expect(turns()).toEqual(["one", "answer 1", "two"]);
});

test("a follow-up splits the earlier text and not the question, unless it brings a new diff", async () => {
  const agents = [
    { name: "pieces", split: "diff" },
    { name: "notes", model_profile: "small", depends_on: ["pieces"], fan_out: true, prompt: "${input.text}" },
  ];
  const { run, turns } = await project({ ".orchestra/ensembles/parts.yaml": JSON.stringify({ agents }) });
  const diff = (line) => `--- a\n+++ a\n@@ -1 +1 @@\n+${line}`;
  await run(["invoke", "parts"], { stdin: "A short text." });
  await run(["invoke", "parts", "--continue", "Why?"]);
  expect(turns().at(-1)).toBe("A short text.");
  await run(["invoke", "parts", "--continue"], { stdin: diff("new") });
  await run(["invoke", "parts", "--continue", "And why?"]);
  expect(turns().at(-1)).toBe(diff("new"));
});

test("a text that is pasted into a chat is one message, which Enter sends", async () => {
  const { inTerminal, turns, requests } = await project();
  const { child, output, exited } = inTerminal(["chat", "small"]);
  for (const [shown, keys] of [
    ["> ", "one\rtwo\rthree"],
    ["three", "\r"],
    ["answer 1", "\x04"],
  ]) {
    await expect.poll(() => output.stdout, { timeout: 20_000 }).toContain(shown);
    child.stdin.write(keys);
  }
  expect([(await exited).status, requests.length, turns()]).toEqual([0, 1, ["one\ntwo\nthree"]]);
});
