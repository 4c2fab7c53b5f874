import { readFileSync } from "node:fs";
import { delimiter, extname } from "node:path";
import type { Outcome } from "@orchestra/core";
import type { ScriptSource } from "@orchestra/scripts";
import { type Command, ORCHESTRA_PROTOCOL, type ScriptProtocol, type ScriptStart } from "@orchestra/scripts/internal";
import type { Sibling } from "../dialect/dialect.ts";
import { dumps } from "../dialect/python-json.ts";
import { pythonShimFolder } from "./python-shim.ts";
import { positionOf, requestFor } from "./script-request.ts";
import { llmOrcEnding } from "./script-response.ts";

/** Linux starts no program that has a longer variable. */
const LONGEST_VARIABLE_BYTES = 128 * 1024 - 1;

const INTERPRETERS: Readonly<Record<string, string>> = {
  ".javascript": process.execPath,
  ".python": "python3",
  ".ruby": "ruby",
};

/** `line` is what a person typed for an interactive script. */
export function llmOrcProtocol(source: ScriptSource, sibling: Sibling, line?: string): ScriptProtocol {
  return {
    name: "llm-orc",
    start(start) {
      const { task, parameters, command } = start;
      const { stdin, inputData } = requestFor(task, parameters, sibling);
      const variables = { INPUT_DATA: inputData, AGENT_PARAMETERS: dumps(parameters) };
      const PYTHONPATH = [command.env?.PYTHONPATH, pythonShimFolder()].filter(Boolean).join(delimiter);
      const env = { ...command.env, ...thoseThatFit(variables, source, start), PYTHONPATH };
      return {
        command: { ...command, ...programFor(source, start), env },
        input: line === undefined ? stdin : dumps({ input: line, parameters }),
      };
    },
    ending: (result, secrets, task) =>
      llmOrcEnding(result, secrets, line !== undefined || positionOf(task) === "dependent"),
    // A script can read every agent of a nested ensemble, and not only its final answers.
    identify: (task) => [ORCHESTRA_PROTOCOL.identify(task), Array.from(task.dependencies.values(), innerAnswers)],
  };
}

function innerAnswers({ agents = {}, instances = [] }: Outcome): unknown {
  const inner = Object.entries(agents).map(([name, outcome]) => [
    name,
    outcome.status,
    "value" in outcome ? outcome.value : null,
    innerAnswers(outcome),
  ]);
  return [inner, instances.map(innerAnswers)];
}

/** llm-orc ignores a `#!` line and the executable bit, and runs a dependent's inline shell without strict mode. */
function programFor(source: ScriptSource, { task, command }: ScriptStart): Partial<Command> {
  if (typeof source !== "string") {
    return positionOf(task) === "dependent" ? { program: "/bin/sh", args: ["-c", source.shell] } : {};
  }
  if (command.args) return {};
  return { program: INTERPRETERS[extname(source).toLowerCase()] ?? "bash", args: [command.program] };
}

function thoseThatFit(
  variables: Record<string, string>,
  source: ScriptSource,
  { emit }: ScriptStart,
): NodeJS.ProcessEnv {
  const entries = Object.entries(variables).map(([name, value]) => {
    if (Buffer.byteLength(`${name}=${value}`) <= LONGEST_VARIABLE_BYTES && !value.includes("\0")) return [name, value];
    if ((typeof source === "string" ? readFileSync(source, "utf8") : source.shell).includes(name)) {
      const message = `${name} is not set: a variable cannot hold over 128 kB, or a NUL. Read standard input instead.`;
      emit({ type: "warning", message });
    }
    // Unset, in case this process has one of that name itself.
    return [name, undefined];
  });
  return Object.fromEntries(entries);
}
