import { expect, test } from "vitest";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";

const ID = "1234567890123456789";

test("a model's long id keeps its digits through templates, scripts, a resume and the stored run", async () => {
  const { url, requests } = await modelServer(({ user }) => (user.startsWith("Go") ? `{"id": ${ID}}` : "Noted"));
  const { run, read } = sandbox(
    {
      ".orchestra/scripts/act.sh": "tee -a acted",
      ".orchestra/ensembles/e.yaml": `agents:
  - { name: find, provider: ollama, model: tiny, output_schema: { properties: { id: { type: integer } } } }
  - { name: act, script: act.sh, depends_on: [find], parameters: { shop: 9${ID} } }
  - { name: check, ask: "Close \${find.id}?", depends_on: [find, act] }
  - { name: note, provider: ollama, model: tiny, prompt: "Note \${find.id}", depends_on: [find, act, check] }`,
    },
    { OLLAMA_HOST: url },
  );
  expect(await run(["invoke", "e", "Go"])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining(`Close ${ID}?`),
  });
  const resumed = await run(["resume", "e", "--answer", "check=yes", "--output-format", "json"]);
  expect(resumed).toMatchObject({ status: 0, stdout: expect.stringContaining(`"id": ${ID}`) });
  expect(requests.map(({ user }) => user)).toEqual([expect.stringMatching(/^Go/), `Note ${ID}`]);
  expect(read("acted").trim().split("\n")).toEqual([expect.stringMatching(`"shop":9${ID}.*"id":${ID}`)]);
  expect((await run(["artifacts", "show", "e", "--output-format", "json"])).stdout).toContain(`"id": ${ID}`);
});

test("eval says how many answers were cut, and keeps a case's long id", async () => {
  const cut = `${JSON.stringify({ message: { content: "Answer: C" }, done: true, done_reason: "length", eval_count: 3 })}\n`;
  const { url } = await modelServer(({ user }) => (user.includes(ID) ? "(C)" : { status: 200, body: cut }));
  const { run } = sandbox(
    {
      ".orchestra/ensembles/e.yaml": "agents: [{ name: a, provider: ollama, model: tiny, max_tokens: 3 }]",
      "cases.jsonl": `{"input": {"id": ${ID}}, "expected": "C"}\n{"input": "Which?", "expected": "C"}\n`,
    },
    { OLLAMA_HOST: url },
  );
  const command = ["eval", "e", "--cases", "cases.jsonl", "--score", "choice", "--no-baselines"];
  expect((await run(command)).stdout).toContain("e was cut off at the token limit in 1 case (2)");
  const { systems } = (await run([...command, "--output-format", "json"])).json();
  expect(systems).toMatchObject([{ correct: 1, total: 2, failed: 1, truncated: 1 }]);
});
