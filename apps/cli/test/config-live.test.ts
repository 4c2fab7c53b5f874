import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";

const CALL = { index: 0, id: "1", type: "function", function: { name: "door_code", arguments: "{}" } };

/** `able` does all that it is asked. `plain` ignores tools, and `mute` refuses everything. */
function answer({ model, body }) {
  if (model === "mute") return { status: 400, body: '{"error":{"message":"not today"}}' };
  const result = body.messages.find(({ role }) => role === "tool");
  if (result) return `It is ${result.content}.`;
  if (!body.tools || model === "plain") return body.response_format ? '{"capital":"Paris"}' : "Paris";
  const chunk = { choices: [{ index: 0, delta: { tool_calls: [CALL] }, finish_reason: "tool_calls" }] };
  return { stream: Readable.from([`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`]) };
}

async function project() {
  const models = ["able", "plain", "mute", "unused"];
  const { url, requests } = await modelServer(answer, models);
  const profileOf = (model) => [
    model,
    { provider: "openai-compatible", model, base_url: `${url}/v1`, cost_per_token: 1e-6 },
  ];
  const box = sandbox({
    ".orchestra/config.yaml": JSON.stringify({ model_profiles: Object.fromEntries(models.map(profileOf)) }),
    ".orchestra/ensembles/broken.yaml": "agents: 3",
    ".orchestra/ensembles/team.yaml": `agents:
  - { name: a, model_profile: able, fallback_model_profile: plain }
  - { name: b, model_profile: mute }
  - { name: c, provider: openai, model: gpt-5.2 }`,
  });
  return { ...box, requests };
}

test("a live check says the cost first, and then what works for each profile in use", async () => {
  const { run, requests } = await project();
  const { status, stderr, json } = await run(["config", "check", "--live", "--output-format", "json"]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^Making 12 short calls to able, plain.* mute\. They cost at most \$0\.0/),
  ]);
  const [able, plain, mute, keyless] = json().profiles;
  expect([able, plain, mute].map(({ calls }) => calls.map(({ works }) => Number(works)).join(""))).toEqual([
    "111",
    "110",
    "000",
  ]);
  expect(able.calls[0].usage).toMatchObject({ input_tokens: 11, output_tokens: 7, cost_usd: 0.000018 });
  expect([able.calls[2].warnings[0], plain.calls[2].error, mute.calls[0].error, keyless.problem]).toEqual(
    ["reported no usage", "without calling the tool", "not today", "key"].map((words) =>
      expect.stringContaining(words),
    ),
  );
  expect(requests.map(({ model }) => model)).not.toContain("unused");
});

test("a live check of one profile exits with 0 if it works, and makes no call under a cap of nothing", async () => {
  const { run, requests } = await project();
  const command = ["config", "check", "--live", "--profile", "able"];
  expect([(await run([...command, "--max-cost", "0"])).status, requests]).toEqual([1, []]);
  expect(await run(command)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("schema  works  11 tokens in, 7 out"),
  });
});
