import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { wrongCommands } from "../src/commands.ts";
import { blocksOf, ROOT, readPages } from "../src/pages.ts";
import { startPrograms } from "../src/programs.ts";
import { releasedApi, releasedExamples, releasedFiles, releasedPages } from "../src/release.ts";
import { filesShownIn } from "../src/scratch.ts";
import { startServer } from "../src/start-server.ts";
import { nodeArguments } from "../src/typescript.ts";
import { yamlFaults } from "../src/yaml.ts";

/**
 * All that the first release showed and that no longer works as written. `faults` has a part of each fault at that
 * place, and `changelog` the words that tell users of the change. Any other fault is a broken promise: mend the change.
 */
const EXCEPTIONS = [
  {
    place: "examples/review-diff.ts",
    faults: ["'finding' is possibly 'null'"],
    changelog: "Its type is `(Value | null)[]`",
  },
];

const pages = releasedPages();
const blocksIn = (wanted) => pages.flatMap(blocksOf).filter(({ language }) => language === wanted);
const [yaml, snippets, examples, api] = [blocksIn("yaml"), blocksIn("ts"), releasedExamples(), releasedApi()];
const shown = Object.assign(
  filesShownIn(pages),
  Object.fromEntries(releasedFiles(/^examples\/.*\.txt$/)),
  ...api.map(({ files }) => files),
);

/** An exception that is no longer needed fails too, as its faults are not found. */
const allowedAt = (place) =>
  EXCEPTIONS.filter((each) => each.place === place).flatMap(({ faults }) =>
    faults.map((fault) => expect.stringContaining(fault)),
  );

test("the release's pages, examples and API reports are all found", () => {
  expect([pages, yaml, snippets, examples, api].map(({ length }) => length)).toEqual([44, 26, 22, 7, 9]);
});

test.each(EXCEPTIONS)("the changelog tells of the change at $place", ({ place, changelog }) => {
  expect(readFileSync(join(ROOT, "CHANGELOG.md"), "utf8")).toContain(changelog);
  const checked = [
    ...pages.map(({ path }) => path),
    ...[...yaml, ...snippets, ...examples, ...api].map((each) => each.place),
  ];
  expect(checked).toContain(place);
});

test.each(pages)("the commands and flags in $path exist", (page) => {
  expect(wrongCommands(page)).toEqual(allowedAt(page.path));
});

test.each(yaml)("the YAML at $place loads", async (block) => {
  expect(await yamlFaults(block, shown)).toEqual(allowedAt(block.place));
});

describe("programs", () => {
  const runtime = api.find(({ place }) => place === "api/runtime.api.md");
  const LOST = {
    place: "lost",
    text: runtime.text
      .replace("openProject", "lostValue")
      .replace("Attempt", "LostType")
      .replace("runtime.api.md", "lost"),
  };
  const lostMember = runtime.files["api/runtime.api.md.d.ts"].replace("interface Comparison {", "$& lostMember: 1;");

  let programs;
  beforeAll(async () => {
    programs = await startPrograms([...snippets, ...examples, ...api, LOST], { ...shown, "api/lost.d.ts": lostMember });
  });
  afterAll(() => programs?.stop());

  // snippets.test.ts compiles and runs those that the manual still shows word for word.
  const stillShown = new Set(
    readPages()
      .flatMap(blocksOf)
      .map(({ text }) => text),
  );
  const changed = snippets.filter(({ text }) => !stillShown.has(text));

  test.concurrent.for([...changed, ...api])("$place compiles and runs", async (block, { expect }) => {
    const failure = await programs.run(block).then(() => [], String);
    expect(programs.typeErrors.get(block).concat(failure)).toEqual(allowedAt(block.place));
  });

  test("a lost value, type or member is caught", () => {
    expect(programs.typeErrors.get(LOST)).toEqual(
      ["lostValue", "LostType", "lostMember"].map((name) => expect.stringContaining(name)),
    );
  });

  test.each(examples)("$place compiles", (block) => {
    expect(programs.typeErrors.get(block)).toEqual(allowedAt(block.place));
  });

  const MODEL = "ollama:tiny,openai:gpt-5.2,anthropic:claude-sonnet-5-5";

  test.concurrent.for([
    ["review-diff.ts", [], '"file": "sums.csv"'],
    ["summarise.ts", ["examples/abstract.txt"], "The answer is 42."],
    ["council-abstract.ts", [], '"evidence": "weak"'],
  ])("examples/%s runs", async ([name, args, printed], { expect }) => {
    const example = examples.find(({ place }) => place === `examples/${name}`);
    expect((await programs.run(example, args, { MODEL })).stdout).toContain(printed);
  });

  test("examples/web-server.ts answers", async () => {
    const env = { ...programs.vendor.env, MODEL, PORT: "0" };
    const server = await startServer(nodeArguments("examples/web-server.ts"), { cwd: programs.folder, env });
    onTestFinished(() => server.stop());
    const response = await fetch(`${server.url}/tickets`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ message: "I was charged twice." }),
    });
    expect(await response.json()).toEqual({ team: "billing", urgent: true, reply: "The answer is 42." });
  });
});
