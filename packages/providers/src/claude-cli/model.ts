import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { type Model, type ModelEvent, type ModelRequest, OrchestraError } from "@orchestra/core";
import { Cancellation, is, refuseFaults } from "@orchestra/core/internal";
import type { Command } from "@orchestra/scripts/internal";
import { cancellation } from "../model/explain-failure.ts";
import { PROVIDER_OPTIONS, type ProviderOptions } from "../model/options.ts";
import { fixedPricing } from "../model/pricing.ts";
import { watchThinking } from "../model/reasoning-watch.ts";
import { noTemperature } from "../model/warnings.ts";
import { OutputReader } from "./output-reader.ts";
import { argumentsFor, choicesIn, DEFAULT_SYSTEM, environmentFor, inputFor } from "./request.ts";

/** Which `claude` program is run, and how its tokens are priced. */
export interface ClaudeCliOptions extends Pick<ProviderOptions, "costPerToken" | "reasoning" | "env"> {
  /** An absolute path, or a name to find on `PATH`. Default: `"claude"`. */
  readonly program?: string;
}

const { costPerToken, reasoning, env } = PROVIDER_OPTIONS;
const OPTIONS = is.objectWith<ClaudeCliOptions>({ program: is.string, costPerToken, reasoning, env });

const provider = "claude-cli";

/** Asks through the user's own `claude` program, with no tools. The program signs in by itself. */
export function claudeCli(id: string, options: ClaudeCliOptions = {}): Model {
  refuseFaults("claudeCli()", [...is.string(id, "the model's id"), ...OPTIONS(options, "")]);
  const { program = "claude", env = process.env, reasoning: level } = options;
  const pricing = fixedPricing({}, { provider, id, endpoint: "", options: {} }, options.costPerToken);

  async function* stream(request: ModelRequest): AsyncGenerator<ModelEvent> {
    if (request.tools?.length) {
      const message = `${provider} cannot call an agent's tools. Use another provider, such as anthropic, or remove tools.`;
      throw new OrchestraError("bad_request", message);
    }
    if (request.temperature !== undefined) yield noTemperature({ provider, id });
    // Settings in or above the working directory could run hooks.
    const cwd = await mkdtemp(join(tmpdir(), "orchestra-claude-"));
    try {
      // As an argument, it would be limited in size, and other users could read it.
      const systemFile = join(cwd, "system-prompt.txt");
      await writeFile(systemFile, request.system || DEFAULT_SYSTEM);
      const command = { program, args: argumentsFor(id, systemFile, level), cwd, env: environmentFor(env, request) };
      const events = answerOf(command, id, request);
      yield* level ? watchThinking(events, { provider, id }, level) : events;
    } finally {
      await rm(cwd, { recursive: true, force: true });
    }
  }

  const variant = { program, ...choicesIn(env) };
  // Each call is a whole program.
  return {
    provider,
    id,
    settings: level && { reasoning: level },
    variant,
    maxConcurrent: 4,
    stream,
    price: (tokens) => pricing?.(tokens) ?? null,
  };
}

/** The program has ended by the time that this does, however it is left. */
async function* answerOf(command: Command, id: string, request: ModelRequest): AsyncGenerator<ModelEvent> {
  const { runProcess } = await import("@orchestra/scripts/internal");
  const { signal } = request;
  const stop = new Cancellation();
  const cancel = (): void => stop.fire(cancellation(signal.reason, { provider, id }));
  signal.addEventListener("abort", cancel);
  if (signal.aborted) cancel();
  const output = new PassThrough();
  const lines = createInterface({ input: output })[Symbol.asyncIterator]();
  const ended = runProcess(command, { input: inputFor(request), stop, onOutput: (chunk) => output.write(chunk) })
    .catch((error: unknown) => stop.reason ?? startFailure(error, command.program))
    .finally(() => output.end());

  try {
    const answer = new OutputReader(`${provider} ${id}`);
    for await (const line of lines) yield* answer.read(line);
    const ending = await ended;
    if (ending instanceof OrchestraError) throw ending;
    if (ending.interruption) throw ending.interruption;
    yield* answer.conclude(ending);
  } finally {
    signal.removeEventListener("abort", cancel);
    cancel();
    await ended;
  }
}

function startFailure(cause: unknown, program: string): OrchestraError {
  const { code } = cause as NodeJS.ErrnoException;
  const what = code === "ENOENT" ? "was not found" : `could not be started (${code})`;
  const message = `${program} ${what}. Install Claude Code, or add its folder to PATH.`;
  return new OrchestraError("model_unavailable", message, { cause });
}
