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
