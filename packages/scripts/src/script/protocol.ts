import { stringifyJson } from "@orchestra/core";
import type { Ending, LeafContext, TaskInput } from "@orchestra/core/extend";
import { resultDocument } from "@orchestra/core/internal";
import type { ProcessResult } from "../process/run-process.ts";
import type { Command } from "../process/spawn-piped.ts";
import { type ScriptRequest, scriptRequest } from "./request.ts";
import { scriptEnding } from "./response.ts";
import type { Secrets } from "./secrets.ts";

export interface ScriptStart {
  readonly task: TaskInput;
  readonly parameters: ScriptRequest["parameters"];
  /** What would be started by default, with its environment. */
  readonly command: Command;
  readonly emit: LeafContext["emit"];
}

/** How a script is told of its task, and how what it prints is read. */
export interface ScriptProtocol {
  /** Part of the script's identity. */
  readonly name: string;
  /** What to start, and its standard input. */
  start(start: ScriptStart): { readonly command: Command; readonly input: string };
  ending(result: ProcessResult, secrets: Secrets, task: TaskInput): Ending;
  /** What of the task decides the result, as JSON. It holds no times or costs, which differ in a resumed run. */
  identify(task: TaskInput): unknown;
}

export const ORCHESTRA_PROTOCOL: ScriptProtocol = {
  name: "orchestra",
  start: ({ task, parameters, command }) => ({
    command,
    input: `${stringifyJson(scriptRequest(task, parameters))}\n`,
  }),
  ending: scriptEnding,
  identify: ({ input, baseInput, row, history, chunk, dependencies, isInputLeftOut }) => ({
    input,
    baseInput: isInputLeftOut ? null : baseInput,
    ...(row && { row }),
    ...(history && { history }),
    chunk,
    dependencies: Array.from(dependencies, ([name, outcome]) => [
      name,
      outcome.status,
      resultDocument(outcome).response,
    ]),
  }),
};
