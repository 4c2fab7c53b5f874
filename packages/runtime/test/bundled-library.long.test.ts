import { documentsInput } from "@orchestra/core";
import { browseLibrary, copyFromLibrary } from "@orchestra/project";
import { describe, expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

const FINDING = { line: 2, problem: "It divides by zero.", fix: "Check the length.", severity: "medium" };
const FAILURE = { status: 400, body: '{"error":"no"}' };

function usualAnswer({ user, system }) {
  if (user.includes("FINAL RANKING")) return "FINAL RANKING:\n1. Assessment A\n2. Assessment B\n3. Assessment C";
  if (user.includes('"findings"')) return JSON.stringify({ findings: [FINDING] });
  if (user.includes('"difficulty"')) return '{"difficulty":"easy"}';
  if (user.includes('"approved"')) return '{"change":"None.","approved":true}';
  if (system.includes("word problems")) return "It is 36.";
  return user.includes('"kind"') ? '{"kind":"bug"}' : "An answer.";
}

/** A project whose `local` and cloud profiles are a loopback server. */
async function served(answer = usualAnswer, folder = ".orchestra") {
  const { url, requests } = await modelServer(answer);
  const config =
    "model_profiles: { local: { provider: ollama, model: tiny }, default-claude: { provider: ollama, model: big } }";
  return { ...projectWith({ [`${folder}/config.yaml`]: config }, { OLLAMA_HOST: url }), requests };
}

const { ensembles } = await browseLibrary(projectWith({}).open());

test.each(ensembles.map(({ name }) => name))("%s runs when copied into an llm-orc project", async (name) => {
  const project = await served(usualAnswer, ".llm-orc");
  const { files, warnings } = await copyFromLibrary(project.open(), name);
  expect([...warnings, ...(await project.load(files[0].path)).warnings]).toEqual([]);
  const { status, results } = await project.run(name, "the marmalade input");
  expect(status, JSON.stringify(results)).toBe("completed");
  expect(project.requests[0].user).toContain("the marmalade input");
});

describe("the reviews of code", () => {
  const DIFF = `diff --git a/src/a.py b/src/a.py
--- a/src/a.py
+++ b/src/a.py
@@ -10,2 +10,3 @@ def f():
 keep()
-password = "the-old-password"
+password = "the-new-password"
+more()
diff --git a/pnpm-lock.yaml b/pnpm-lock.yaml
--- a/pnpm-lock.yaml
+++ b/pnpm-lock.yaml
@@ -1 +1 @@
+noise
diff --git a/gone.sql b/gone.sql
--- a/gone.sql
+++ /dev/null
@@ -1 +0,0 @@
--- a comment
`;

  test("a diff is reviewed file by file, and the report says what was not", async () => {
    const fails = ({ user }) => user.includes("gone.sql") && user.includes("attacker gains");
    const project = await served((request) => (fails(request) ? FAILURE : '{"findings":[]}'));
    const { results, missing } = await project.run("code-analysis/security-review", DIFF.replaceAll("\n", "\r\n"));
    expect(missing).toEqual(['1 of 2 instances of "access" had no result: [1]']);
    expect(results.split.response.pieces).toEqual([
      {
        file: "src/a.py",
        text: expect.stringContaining('11 -password = "the-old-password"\r\n11 +password = "the-new-password"\r\n12 +'),
      },
      { file: "gone.sql", text: expect.stringContaining("1 --- a comment") },
    ]);
    expect(results.report.response.split("\n").filter(Boolean)).toEqual([
      "**Incomplete:** 1 of 2 files were not fully reviewed.",
      "## High",
      expect.stringMatching(/^- src\/a.py:11 \(secrets\) A password or key/),
      "## Not reviewed",
      "- pnpm-lock.yaml: it is generated.",
      "- gone.sql: the access review of all or part of it failed.",
    ]);
  });

  test("a long file goes in pieces that fit, with every line", async () => {
    const project = await served();
    const { results } = await project.run("code-review", `${"let x = 1;\n".repeat(1000)}${"y".repeat(17_000)}`);
    const texts = results.split.response.pieces.map(({ text }) => text);
    expect(Math.max(...texts.map((text) => text.length))).toBeLessThanOrEqual(10_000);
    expect([texts.join().match(/let x/g).length, texts.join().match(/y/g).length]).toEqual([1000, 17_000]);
    expect(results.report.response).toContain(
      "## Medium\n\n- input:2 (bugs) It divides by zero. Fix: Check the length.",
    );
  });

  test("with no code, or no answers, there is no clean report", async () => {
    const project = await served(() => FAILURE);
    expect((await project.run("code-review", " ")).results.files.error).toContain("There is no text");
    expect((await project.run("security-review", "x = 1")).results.report.error).toContain("No reviewer answered");
  });
});

describe("long documents", () => {
  test("brief gets 500 pages through a context of 8,000 tokens", async () => {
    const TOO_LONG = { status: 400, body: '{"error":"the input length exceeds the context length"}' };
    const project = await served(({ system, user }) =>
      (system + user).length / 3.5 > 7000 ? TOO_LONG : "note ".repeat(150),
    );
    const text = (page) => `Clause ${page}. ${"The tenant shall keep the premises in repair. ".repeat(60)}`;
    const pages = Array.from({ length: 500 }, (_, at) => ({ file: "lease.pdf", page: at + 1, text: text(at + 1) }));
    const { status } = await project.run("brief", documentsInput(pages, "Who repairs?"));
    expect(status).toBe("completed");
    const sent = project.requests.map(({ user }) => user);
    expect(new Set(sent.join().match(/Clause \d+/g)).size).toBe(500);
    expect(sent.at(-1)).toMatch(/Who repairs.*"lease.pdf, pages 1-\d+".*"lease.pdf, pages \d+-500"/s);
  });

  test("map-reduce merges notes that would not fit, and owns up to a part that failed", async () => {
    const document = `${"A sentence of a long paragraph. ".repeat(2400)}\n\nUNREADABLE\n\n${"語".repeat(9000)}`;
    const project = await served(({ user }) => (user.includes("UNREADABLE") ? FAILURE : "note ".repeat(600)));
    const { results } = await project.run("map-reduce", document);
    expect(results.split.response.map(({ text }) => text).join("")).toBe(document);
    expect(project.requests.at(-1).user).toMatch(/not fully covered: lines? [\d-]+ \(no answer\)/);
  });

  test.each(["brief", "map-reduce"])("%s takes two calls for a short document", async (name) => {
    const project = await served();
    await project.run(name, "Short.");
    expect(project.requests).toHaveLength(2);
  });
});

test("classify-and-route sends each message down its own route, and loses none", async () => {
  const project = await served(({ user, system }) => {
    if (!user.includes('"kind"')) return system.includes("tickets") ? "A ticket." : "A reply.";
    return user.includes("garbled") ? FAILURE : JSON.stringify({ kind: user.includes("It died") ? "bug" : "question" });
  });
  const { results } = await project.run("classify-and-route", "Where is it?\r\nIt died.\r\ngarbled\r\n");
  expect(results.report.response.split("\n\n")).toEqual([
    ...["## bug", "> It died.", "A ticket."],
    ...["## question", "> Where is it?", "A reply."],
    ...["## unsorted", "> garbled", "This one was not handled, and needs a person."],
  ]);
  expect(results.request.response).toEqual([]);
});

test.each([
  ["easy", "tiny"],
  ["hard", "big"],
])("route-by-difficulty gives a task that is %s to the %s model alone", async (difficulty, model) => {
  const project = await served(({ user }) => (user === "The task" ? "Done." : JSON.stringify({ difficulty })));
  const { status, results } = await project.run("route-by-difficulty", "The task");
  expect([status, results[difficulty].response]).toEqual(["completed", "Done."]);
  expect(project.requests.map((request) => request.model)).toEqual(["tiny", model]);
});

test("cascade asks the cloud model when the samples disagree", async () => {
  let sample = 0;
  const project = await served(({ model }) => (model === "big" ? "It is 36." : `It is ${sample++}.`));
  const { solver } = (await project.run("cascade", "How much?")).results;
  expect(solver).toMatchObject({ response: "It is 36.", cascade: { tier: 2, answered_by: "default-claude" } });
});

test("draft-critique-revise hands each critique to the writer, and says if the last draft was not approved", async () => {
  let drafts = 0;
  const project = await served(({ user }) =>
    user.includes('"approved"') ? `{"change":"Change ${drafts}.","approved":false}` : `Draft ${++drafts}.`,
  );
  const { text } = (await project.run("draft-critique-revise", "The brief")).results;
  expect(project.requests[4].user).toMatch(/^The brief\n.*Draft 2\..*Change 2\./s);
  expect(text.response).toBe("Draft 3.\n\n(Not approved after 3 rounds. The last critique: Change 3.)");
});
