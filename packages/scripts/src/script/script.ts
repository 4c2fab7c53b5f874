import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { type Agent, OrchestraError } from "@orchestra/core";
import type { Ending, Leaf } from "@orchestra/core/extend";
import { is, refuseFaults, TIMEOUT } from "@orchestra/core/internal";
import { runProcess } from "../process/run-process.ts";
import { digestOf } from "../sources/digest.ts";
import { textOf } from "../sources/files.ts";
import { programSources, watchedSources } from "../sources/program-sources.ts";
import { variableSources } from "../sources/variables.ts";
import { explainStartFailure, type ScriptSource, scriptCommand } from "./command.ts";
import { type EnvironmentOptions, scriptEnvironment } from "./environment.ts";
import { ORCHESTRA_PROTOCOL, type ScriptProtocol } from "./protocol.ts";
import type { ScriptRequest } from "./request.ts";
import { withheldHint } from "./secrets.ts";

/** How a script is run. */
export interface ScriptOptions extends EnvironmentOptions {
  /** JSON that the script reads as its request's `parameters`. */
  readonly parameters?: ScriptRequest["parameters"];
  /** Where the script runs, and where a relative path starts. Default: this process's working directory. */
  readonly cwd?: string;
  /** Default: the run's `timeoutMs`. */
  readonly timeoutMs?: number;
  /** Default: 64 MB. */
  readonly maxOutputBytes?: number;
  /** Files or folders that the script reads, beside those that are found. A resumed run runs it again if their contents have changed. */
  readonly watch?: readonly string[];
}

const SOURCE = is.satisfying(
  'a file\'s path, or { shell: "…" }',
  (value) => typeof value === "string" || typeof Object(value).shell === "string",
);

const OPTIONS = is.objectWith<ScriptOptions>({
  parameters: is.object,
  cwd: is.string,
  timeoutMs: TIMEOUT,
  maxOutputBytes: is.atLeast(0),
  watch: is.listOf(is.string),
  env: is.listOf(is.string),
  withhold: is.listOf(is.string),
});

/** Scripts mostly wait, on files or the network, so even a small machine runs several at once. */
const MIN_SLOTS = 8;

/** An agent that runs a file or inline shell, with JSON in and out. `Value` is not checked. */
export function script<Value = unknown>(source: ScriptSource, options: ScriptOptions = {}): Agent<Value> {
  refuseFaults("script()", [...SOURCE(source, "the script"), ...OPTIONS(options, "")]);
  return scriptLeaf(source, options, ORCHESTRA_PROTOCOL);
}

/** The protocol is ours, or that of another tool for which the script was written. */
export function scriptLeaf<Value>(source: ScriptSource, options: ScriptOptions, protocol: ScriptProtocol): Leaf<Value> {
  const { parameters = {}, cwd = ".", timeoutMs, maxOutputBytes } = options;
  const pool = { name: "scripts", size: Math.max(MIN_SLOTS, availableParallelism()) };
  return {
    kind: "script",
    sendsInput: true,
    identity: {
      // Contents and never paths, so that a project that was moved still resumes.
      settings: () => ({
        script: typeof source === "string" ? { sha256: digestOf(resolve(cwd, source)) } : source,
        parameters,
        protocol: protocol.name,
        env: [...new Set(options.env)].sort(),
      }),
      input: protocol.identify,
      sources() {
        const program = typeof source === "string" ? { file: source } : source;
        const watched = watchedSources(options.watch, cwd);
        const found = programSources({ ...program, parameters, cwd: resolve(cwd) });
        const variables = (options.env ?? []).map((name) => [name, process.env[name]] as const);
        return [
          ...watched,
          ...found.filter(({ name }) => !watched.some((each) => each.name === name)),
          ...variableSources(variables, options.withhold),
        ];
      },
    },
    run: (task, context) =>
      context.call({ pool, timeoutMs }, async (stop) => {
        const { variables, secrets, withheld } = scriptEnvironment(options);
        const usual = { ...(await scriptCommand(source, resolve(cwd))), env: variables };
        const { command, input } = protocol.start({
          task,
          parameters,
          command: usual,
          emit: (event) => context.emit(event),
        });
        const result = await runProcess(command, { input, stop, maxOutputBytes }).catch((error: unknown) => {
          throw stop.reason ?? explainStartFailure(error, command);
        });
        const ending = protocol.ending(result, secrets, task) as Ending<Value>;
        if (ending.status !== "failed" || ending.error.code !== "script_failed") return ending;
        const code = typeof source === "string" ? textOf(resolve(cwd, source)) : source.shell;
        const { message } = ending.error;
        const hint = withheldHint(`${message}\n${result.stderr}`, withheld, code);
        return hint ? { ...ending, error: new OrchestraError("script_failed", `${message}\n${hint}`) } : ending;
      }),
  };
}
