import { createScript, deleteScript, getScript, listScripts, testScript } from "@orchestra/project";
import * as z from "zod";
import { excerptOf, ROOM, sizeOf, textOf } from "../excerpts.ts";
import { defineTool, requireConfirmation } from "../tool.ts";
import { confirm, EDITED, map } from "./fields.ts";

const WHICH = {
  name: z.string().describe("The file's name, with or without its extension."),
  category: z.string().default("").describe("Its folder below scripts/, or empty for none."),
};

const referenceOf = ({ name, category }: Record<"name" | "category", string>): string =>
  category ? `${category}/${name}` : name;

const ENTRY = {
  name: z.string(),
  category: z.string(),
  path: z.string().nullable().describe("null if it is built in"),
  script: z.string().describe("What an agent writes after script:"),
  origin: z.string(),
  description: z.string(),
};

const list = defineTool({
  name: "list_scripts",
  title: "List scripts",
  effect: "reads",
  description:
    "Lists the scripts that an agent can run: the project's, the built-in primitives, the library's and the global ones.",
  input: { category: z.string().optional().describe("Only those in this folder.") },
  output: { scripts: z.array(z.object(ENTRY)) },
  run: ({ category }, { project }) => ({ scripts: listScripts(project, { category }) }),
});

const get = defineTool({
  name: "get_script",
  title: "Read a script",
  effect: "reads",
  description: "Gives a script's source, or the parameters of a built-in primitive. Read a script before you run it.",
  input: WHICH,
  output: {
    ...ENTRY,
    protocol: z.string().describe("The form of the request that it gets"),
    source: z.string().nullable().describe("A very long one is cut, and says so"),
    parameters: z.array(z.unknown()).optional(),
  },
  run(args, { project }) {
    const script = getScript(project, referenceOf(args), { followLinks: false });
    return { ...script, source: script.source && excerptOf(script.source, ROOM) };
  },
});

const test = defineTool({
  name: "test_script",
  title: "Try a script",
  effect: "executes",
  description:
    "Runs one script with the user's rights, in the project's root, and stores nothing. input is sent to it as it is. To " +
    "send the request that an ensemble would, give parameters, even {}: input is then the ensemble's input.",
  input: {
    ...WHICH,
    input: z.string().default("").describe("The script's standard input."),
    parameters: map.optional().describe("The agent's parameters."),
  },
  output: {
    success: z.boolean(),
    stdout: z.string(),
    stderr: z.string(),
    return_code: z.number().nullable().describe("null if it never started, or a signal ended it"),
    response: z.unknown().describe("What an ensemble would take as its response"),
    error: z.string().nullable(),
    duration_ms: z.number(),
  },
  async run({ input, parameters, ...which }, { project, signal }) {
    const request = parameters ? { input, parameters } : { stdin: input };
    const { stdout, stderr, response, ...tested } = await testScript(project, referenceOf(which), {
      ...request,
      signal,
    });
    return {
      ...tested,
      stdout: excerptOf(stdout, ROOM / 2),
      stderr: excerptOf(stderr, ROOM / 4),
      response: sizeOf(response) > ROOM / 8 ? excerptOf(textOf(response), ROOM / 8) : response,
    };
  },
});

const create = defineTool({
  name: "create_script",
  title: "Create a script",
  effect: "adds",
  description:
    "Adds a script to the project, from your source or from a template that works as it is. A script reads one JSON " +
    'request from standard input ({"input", "parameters", "dependencies"}) and prints its response. Try it with test_script.',
  input: {
    ...WHICH,
    template: z
      .enum(["basic", "javascript", "shell"])
      .default("basic")
      .describe("The language, if name has no extension. basic is Python."),
    source: z.string().optional().describe("The script's text, in place of the template's."),
  },
  output: { created: z.boolean(), ...EDITED, script: ENTRY.script, template: z.string().nullable().default(null) },
  run: ({ template, source, ...which }, { project }) => ({
    created: true,
    ...createScript(project, referenceOf(which), { template, source }),
  }),
});

const remove = defineTool({
  name: "delete_script",
  title: "Delete a script",
  effect: "replaces",
  description: "Deletes one of the user's scripts for good. warnings names the ensembles that needed it.",
  input: { ...WHICH, confirm },
  output: { deleted: z.boolean(), name: z.string(), category: z.string(), ...EDITED },
  async run({ confirm, ...which }, { project }) {
    requireConfirmation(confirm, `the script "${referenceOf(which)}"`);
    return { deleted: true, ...which, ...(await deleteScript(project, referenceOf(which))) };
  },
});

export const SCRIPTS = [list, get, test, create, remove];
