import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { CLI, sandbox } from "./support/sandbox.ts";

const PDF = "%PDF-1.4\n1 0 obj << /Type /Catalog >> endobj\n%%EOF\n";
const MODEL = "{ name: a, model_profile: tiny, system_prompt: You review. }";
const CHECKS = "validation: { structural: { required_agents: [a] } }";

async function project(files = {}) {
  const { url, requests } = await modelServer();
  const box = sandbox({
    ".orchestra/config.yaml": `model_profiles: { tiny: { provider: openai-compatible, base_url: "${url}", model: tiny } }`,
    ".orchestra/ensembles/review.yaml": `agents: [${MODEL}]\n${CHECKS}`,
    "a.txt": "A",
    "b.txt": "B",
    ...files,
  });
  const refuses = async (line, message, options) => {
    const { status, stderr } = await box.run(line.split(" "), options);
    expect([status, stderr, requests]).toEqual([2, expect.stringMatching(message), []]);
  };
  return { ...box, requests, refuses };
}

test("an empty pipe is refused, unless the ensemble has a default_task", async () => {
  const box = await project({ ".orchestra/ensembles/daily.yaml": `default_task: Today\nagents: [${MODEL}]` });
  await box.refuses("invoke review", /The input is empty, so "a"/);
  expect((await box.run(["artifacts", "show", "review"])).stderr).toContain("No run");
  expect((await box.run(["invoke", "daily"])).status).toBe(0);
  expect(box.requests.map(({ user }) => user)).toEqual(["Today"]);
});

test("an empty pipe is refused by a bundled ensemble whose prompts wrap the input", async () => {
  await (await project()).refuses("invoke triage-bug --profile tiny", /The input is empty/);
});

test("validate run takes piped input", async () => {
  const box = await project();
  expect((await box.run(["validate", "run", "review"], { stdin: "Piped\n" })).status).toBe(0);
  expect(box.requests.map(({ user }) => user)).toEqual(["Piped"]);
});

test.each([
  ["invoke review --input a --input-data b", /--input is given more than once/],
  ["invoke review Hi --max-cost 1 --max-cost 100", /--max-cost is given more than once/],
  ["invoke review Hi --answer a=no --answer a=yes", /"a" has been given another answer/],
  ["council --models tiny --models local --user-message Hi", /--models is given more than once/],
])("%s drops no value", async (line, message) => (await project()).refuses(line, message));

test.each([
  ["invoke review -f paper.txt", /paper.txt is a PDF/],
  ["invoke review Hi --attach paper.png", /paper.png is a PDF/],
  ["invoke review -f report.docx", /report.docx is a damaged DOCX/],
  ["invoke review -f photo.png", /photo.png is an image.*--attach/],
  ["invoke review -f data.bin", /data.bin is binary data/],
  ["invoke review", /The input is a PDF/, { stdin: PDF }],
  ["council --models tiny,tiny --user-message-file paper.txt", /paper.txt is a PDF/],
  ["eval review --cases paper.txt", /paper.txt is a PDF/],
])("%s says what the file is", async (line, message, options) => {
  const box = await project({
    "paper.txt": PDF,
    "paper.png": Buffer.from(`${PDF}\xe2\xe3`, "latin1"),
    "report.docx": "PK\x03\x04\x14\0",
    "photo.png": Buffer.from("\x89PNG\r\n\x1a\n\0", "latin1"),
    "data.bin": "header\0\0\0",
  });
  await box.refuses(line, message, options);
});

test("a name that two ensembles share runs neither", async () => {
  const twin = `name: twin\nagents: [${MODEL}]`;
  const box = await project({
    ".orchestra/ensembles/a/twin.yaml": twin,
    ".orchestra/ensembles/b/twin.yaml": twin,
    ".orchestra/ensembles/outer.yaml": "agents: [{ name: inner, ensemble: twin }]",
  });
  for (const name of ["twin", "outer"]) await box.refuses(`invoke ${name} Hi`, /named "twin": a\/twin, b\/twin/);
  expect((await box.run(["invoke", "b/twin", "Hi"])).status).toBe(0);
  expect(existsSync(box.path(".orchestra/artifacts/b/twin"))).toBe(true);
});

test("a read-only project is refused before any call", async () => {
  const box = await project();
  await box.run(["invoke", "review", "Hi"]);
  box.requests.length = 0;
  await box.inShell("chmod -R a-w .orchestra");
  onTestFinished(() => void execFileSync("chmod", ["-R", "u+rwX", box.root]));
  // Root may write anywhere until it gives up that capability.
  const unprivileged = process.getuid() === 0 ? "setpriv --bounding-set -dac_override,-dac_read_search" : "";
  for (const line of ["invoke review Hi", "resume review --from a", "validate all"]) {
    const { status, stderr } = await box.inShell(`${unprivileged} '${process.execPath}' '${CLI}' ${line} </dev/null`);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/artifacts.review cannot be written, as this user has no permission. Nothing was run/),
    ]);
  }
  expect(box.requests).toEqual([]);
  const plan = `${unprivileged} '${process.execPath}' '${CLI}' plan review Hi`;
  expect((await box.inShell(`chmod 0 .orchestra/artifacts; ${plan}`)).status).toBe(0);
});
