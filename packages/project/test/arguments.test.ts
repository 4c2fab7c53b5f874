import { expect, test } from "vitest";
import { projectWith } from "./support/project.ts";

const WITHOUT_PROJECT = ["openProject", "initProject", "resetLocal", "resetGlobal"];
const NOT_OPERATIONS = ["councilResultOf", "describeKeys", "faultInKey", "isCouncil"];
const api = await import("@orchestra/project");
const operations = Object.values(api)
  .filter((value) => typeof value === "function" && !NOT_OPERATIONS.includes(value.name))
  .map(({ name }) => name);

test.each(operations)("%s refuses a wrong first argument in its own name", async (name) => {
  const fault = WITHOUT_PROJECT.includes(name)
    ? 'there is no option "folder"'
    : "the project must be what openProject() gives";
  const calling = (async () => api[name]({ folder: "." }))();
  await expect(calling).rejects.toThrow(`${name}():`);
  await expect(calling).rejects.toThrow(fault);
});

test.each([
  ["updateEnsemble", ["e", {}, { dryrun: true }], 'did you mean "dryRun"'],
  ["updateEnsemble", ["e", { remove_agents: "a" }], "remove_agents must be a list"],
  ["createScript", ["s", { template: "perl" }], 'template must be "basic"'],
  ["addCredential", ["openai", { apikey: "dummy" }], 'did you mean "apiKey"'],
  ["copyFromLibrary", ["e", { overwrite: "no" }], "overwrite must be true, false or a function"],
])("%s refuses %j", async (name, given, said) => {
  await expect((async () => api[name](projectWith({}).open(), ...given))()).rejects.toThrow(said);
});
