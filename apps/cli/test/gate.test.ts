import { expect, test } from "vitest";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";

const fileDiff = (name, line) =>
  `diff --git a/${name} b/${name}\n--- a/${name}\n+++ b/${name}\n@@ -1 +1 @@\n-old\n+${line}\n`;
const BINARY = "diff --git a/x.png b/x.png\nBinary files /dev/null and b/x.png differ\n";
const HIGH = { line: 1, problem: "<img src=x> @all", fix: "![a](b)", severity: "high" };

async function reviewing(files = {}) {
  const { url, requests } = await modelServer(({ user }) =>
    user.includes("+unlucky")
      ? { status: 400, body: "{}" }
      : JSON.stringify({ findings: user.includes("+bug") ? [HIGH] : [] }),
  );
  const box = sandbox(
    { ".orchestra/config.yaml": "model_profiles: { local: { provider: ollama, model: tiny } }", ...files },
    { OLLAMA_HOST: url },
  );
  return { ...box, requests, review: (stdin, ...flags) => box.run(["invoke", "review", ...flags], { stdin }) };
}

test("review prints Markdown in which a model's text is only text, and fails on a serious finding, on resume too", async () => {
  const { review, run, requests } = await reviewing();
  const stdout = `## Review

- **high**, b.js line 1: \\<img src=x\\> @\u200ball *Fix:* \\!\\[a\\]\\(b\\)

Not reviewed, as it is generated or binary: x.png
`;
  const failed = { status: 1, stdout, stderr: expect.stringContaining('The gate of "review" failed') };
  expect(await review(fileDiff("a.js", "fine") + fileDiff("b.js", "bug") + BINARY)).toMatchObject(failed);
  expect(await run(["resume"])).toMatchObject(failed);
  expect(requests).toHaveLength(2);
});

test("review names each file as its author does, whether it is in a diff or beside one", async () => {
  const quoted = '--- "a/caf\\303\\251.js"\n+++ "b/caf\\303\\251.js"\n@@ -1 +1 @@\n+bug\n';
  const { run } = await reviewing({ "a.js": "1+bug\n", "b.diff": quoted });
  const { stdout } = await run(["invoke", "review", "-f", "a.js", "-f", "b.diff"]);
  expect(stdout.match(/\S+ line 1/g)).toEqual(["a.js line 1", "café.js line 1"]);
});

test("an empty diff, or one that only moves a file, passes at no cost", async () => {
  const { review, requests } = await reviewing();
  expect(await review("")).toMatchObject({ status: 0, stdout: "## Review\n\nNo findings.\n" });
  const moved = "diff --git a/a b/b\nsimilarity index 100%\nrename from a\nrename to b\n";
  expect(await review(moved)).toMatchObject({ status: 0, stdout: "## Review\n\nNo findings.\n" });
  expect(requests).toEqual([]);
});

test("a file that could not be reviewed fails the gate, even with --allow-partial", async () => {
  const { review } = await reviewing();
  const { status, stdout } = await review(fileDiff("a.js", "fine") + fileDiff("b.js", "unlucky"), "--allow-partial");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^## Review\s+\*\*This answer is partial/)]);
});
