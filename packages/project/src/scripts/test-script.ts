import type { AskPerson, Outcome } from "@orchestra/core";
import { compileGraph, is, isRecord, Run, resultOf } from "@orchestra/core/internal";
import type { ProcessResult, ScriptProtocol } from "@orchestra/scripts/internal";
import { checkCall, type Project } from "../config/project.ts";
import type { Protocol } from "../dialect/dialect.ts";
import { loads, textOf } from "../dialect/python-json.ts";
import { PROTOCOLS } from "../dialects.ts";
import { pickScript } from "./catalogue.ts";
import { scriptAgent } from "./script-agent.ts";

/** What a script is tried with. */
export interface TestScriptOptions {
  /** The ensemble's input, as a root agent gets it. Default: empty. */
  readonly input?: string;
  /** The agent's `parameters`. */
  readonly parameters?: Readonly<Record<string, unknown>>;
  /** Sent as it is, in place of the request. A built-in primitive takes its parameters from it. */
  readonly stdin?: string;
  /** Default: that of the script's folder. */
  readonly protocol?: Protocol;
  /** Default: the project's timeout. */
  readonly timeoutMs?: number;
  /** Ends the script. */
  readonly signal?: AbortSignal;
  /** For an interactive script. Without an answer, its status is `stopped`. */
  readonly ask?: AskPerson;
}

/** What `orchestra scripts test` shows. */
export interface ScriptTest {
  /** What to write after `script:`. */
  readonly script: string;
  /** The one that it was run with. */
  readonly protocol: Protocol;
  /** Whether `status` is `success`. */
  readonly success: boolean;
  /** As an agent's. */
  readonly status: Outcome["status"];
  /** As an ensemble's results would hold it. */
  readonly response: unknown;
  /** Why it failed, if it did. */
  readonly error: string | null;
  /** All that it printed. */
  readonly stdout: string;
  /** All that it logged. */
  readonly stderr: string;
  /** `null` if it never started, or a signal ended it. */
  readonly return_code: number | null;
  /** How long it took. */
  readonly duration_ms: number;
}

const OPTIONS = is.objectWith<TestScriptOptions>({
  input: is.string,
  parameters: is.object,
  stdin: is.string,
  protocol: is.oneOf(...PROTOCOLS),
  timeoutMs: is.atLeast(0),
  signal: is.signal,
  ask: is.function,
});

/** Runs one script as the only agent of an ensemble, and stores nothing. */
export async function testScript(
  project: Project,
  reference: string,
  options: TestScriptOptions = {},
): Promise<ScriptTest> {
  checkCall("testScript", project, is.string(reference, "the script"), OPTIONS(options, ""));
  const { script, found, protocol: usual } = pickScript(project, reference);
  const { input = "", stdin, protocol = usual, timeoutMs, signal, ask } = options;
  const parameters = options.parameters ?? parametersIn(stdin);

  let streams: Pick<ProcessResult, "stdout" | "stderr" | "exitCode"> | undefined;
  const tap = (inner: ScriptProtocol): ScriptProtocol => ({
    ...inner,
    start: (start) => ({ ...inner.start(start), ...(stdin !== undefined && { input: stdin }) }),
    ending(result, secrets, task) {
      streams = result;
      return inner.ending(result, secrets, task);
    },
  });
  const alone = { fanOut: false, sibling: () => undefined };
  const work = scriptAgent(project, { written: script, found, protocol, parameters, timeoutMs, tap, ...alone });
  const graph = compileGraph(script, [{ name: "test", dependsOn: [], fanOut: false, work }]);
  const { agents, startedAt, endedAt } = await new Run(graph, input, { ...project.settings.limits, signal, ask })
    .result;

  const result = resultOf(agents.test as Outcome, work);
  const {
    status,
    response,
    error = status === "stopped" ? "The script asks a question, and nobody answered." : null,
  } = result;
  const success = status === "success";
  if (typeof found !== "string" && response !== null)
    streams = { stdout: textOf(response), stderr: "", exitCode: success ? 0 : 1 };
  const { stdout = "", stderr = "", exitCode = null } = streams ?? {};
  const duration_ms = endedAt - startedAt;
  return { script, protocol, success, status, response, error, stdout, stderr, return_code: exitCode, duration_ms };
}

/** Those of a whole request, or else the object itself. */
function parametersIn(stdin = ""): Record<string, unknown> | undefined {
  const request = loads(stdin);
  if (!isRecord(request)) return undefined;
  return isRecord(request.parameters) ? request.parameters : request;
}
