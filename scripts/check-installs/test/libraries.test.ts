import { cpSync } from "node:fs";
import { join } from "node:path";
import { LLMock } from "@copilotkit/aimock";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { newPage } from "./support/browser.ts";
import { CHECKOUT, expectRuntimeWithoutCuda, newMachine } from "./support/machine.ts";

const CONSUMER = join(import.meta.dirname, "consumer");
const NEWEST_TSC = join(CHECKOUT, "node_modules/typescript/bin/tsc");
const OLDEST_TSC = join(import.meta.dirname, "../node_modules/typescript-oldest/bin/tsc");
const NO_LOOKUPS = "npm config set --location=project @orchestra:registry=unpublished";

const vendor = new LLMock({ port: 0, host: "127.0.0.1" });
let machine;

const compile = (tsc, ...args) =>
  machine.run("node", [tsc, "--strict", "--target", "es2023", "--types", "node", ...args]);

beforeAll(async () => {
  vendor.onMessage("17 + 25", ({ response_format }) => ({
    content: response_format ? '{"sum": 42}' : "FINAL RANKING:\n1. Assessment A\n2. Assessment B",
  }));
  await vendor.start();
  machine = await newMachine();
  await machine.install(`npm init -y && ${NO_LOOKUPS}`);
  await machine.install('npm install "$TARBALLS"/orchestra-{core,scripts,providers,council}-*.tgz zod');
  await machine.install('npm install "$TARBALLS"/orchestra-local-*.tgz @types/node@20');
  await machine.install('npm install "$TARBALLS"/orchestra-{project,store,eval,data,tracing,runtime,server}-*.tgz');
  cpSync(CONSUMER, machine.cwd, { recursive: true });
  for (const name of ["program.mts", "program.cts"]) cpSync(join(CONSUMER, "program.ts"), join(machine.cwd, name));
});
afterAll(() => vendor.stop());

test.each([
  ["import", "program.mts", "program.mjs"],
  ["require", "program.cts", "program.cjs"],
])("a program that loads the libraries through %s compiles and runs", async (_way, source, compiled) => {
  await compile(NEWEST_TSC, "--module", "nodenext", source);
  const { stdout } = await machine.run("node", [compiled, `${vendor.url}/v1`]);
  expect(JSON.parse(stdout)).toMatchObject({
    outputs: { words: ["17", "25"], added: { sum: 42 }, shell: "from-shell", embedded: expect.stringMatching(/\S/) },
    council: { sum: 42, reviews: 2 },
    yaml: { only: "forty-two" },
  });
});

test.each([
  ["nodenext", ["program.mts", "program.cts"]],
  ["preserve", ["program.ts"]],
])("the types hold in the oldest TypeScript that is supported, with module %s", async (module, sources) => {
  const { stdout } = await compile(OLDEST_TSC, "--noEmit", "--module", module, ...sources);
  expect(stdout).toBe("");
});

test("@orchestra/local brings the inference runtime without its CUDA builds", () => expectRuntimeWithoutCuda(machine));

test("@orchestra/store brings the answer store's database", async () => {
  const program = `
    import { ensemble } from "@orchestra/core";
    import { scriptedModel } from "@orchestra/core/testing";
    import { openAnswerStore } from "@orchestra/store";
    const greet = ensemble("greet").agent("only", { model: scriptedModel("Good day") });
    process.stdout.write(String((await greet.run("Hello", { answerStore: openAnswerStore("answers.db") }).result).fromStore.calls));`;
  const run = async () => (await machine.run("node", ["--input-type=module", "-e", program])).stdout;
  expect([await run(), await run()]).toEqual(["0", "1"]);
});

test("core runs in a browser", async () => {
  const entryPoints = [join(machine.cwd, "page.js")];
  const { outputFiles } = await build({ entryPoints, bundle: true, platform: "browser", format: "esm", write: false });
  const page = await newPage();
  await page.addScriptTag({ type: "module", content: outputFiles[0].text });
  expect(JSON.parse(await page.locator("output").textContent())).toEqual(["wind", "string"]);
});

test("a forgotten sibling is looked up, unless the project has the documented setting", async () => {
  const { shell, lookups } = await newMachine();
  const forgetful = 'npm install "$TARBALLS"/orchestra-scripts-*.tgz';
  await expect(shell(`npm init -y && ${forgetful}`)).rejects.toThrow("404");
  expect(lookups.splice(0)).toContain("@orchestra/core");
  await shell(NO_LOOKUPS);
  await expect(shell(forgetful)).rejects.toThrow("Invalid URL");
  expect(lookups).toEqual([]);
});
