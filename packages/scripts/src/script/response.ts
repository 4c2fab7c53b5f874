import { OrchestraError, parseJson, stringifyJson } from "@orchestra/core";
import type { Ending } from "@orchestra/core/extend";
import { isTooDeepJson, TOO_DEEP } from "@orchestra/core/internal";
import type { ProcessResult } from "../process/run-process.ts";
import { maskSecrets, type Secrets } from "./secrets.ts";

const STDERR_CHARACTERS = 4000;
const CAUSE_CHARACTERS = 500;

/** Turns what a script did into its agent's ending. */
export function scriptEnding(result: ProcessResult, secrets: Secrets): Ending {
  // Masking follows parsing, which undoes escapes, and precedes cutting, which could split a secret.
  const isTooDeep = isTooDeepJson(result.stdout);
  const value = isTooDeep ? "" : maskSecrets(parseResponse(result.stdout), secrets);
  const stderr = maskSecrets(result.stderr, secrets).trimEnd().slice(-STDERR_CHARACTERS);
  const error = result.interruption ?? findFailure(result, value, stderr) ?? (isTooDeep ? tooDeep() : undefined);
  if (!error) return { status: "success", value };
  return { status: "failed", error, ...(value !== "" && { value }), ...(stderr && { stderr }) };
}

const tooDeep = (): OrchestraError =>
  new OrchestraError("limit_exceeded", `The script's JSON ${TOO_DEEP}. Have it print a flatter value.`);

function parseResponse(stdout: string): unknown {
  // Trimming also removes a byte order mark.
  const text = stdout.trim();
  try {
    const value = parseJson(text);
    // A version such as 3.10, or a hash such as 1234e56, would be another as a number.
    return typeof value === "number" && String(value) !== text ? text : value;
  } catch {
    return text;
  }
}

function findFailure({ exitCode, signal }: ProcessResult, value: unknown, stderr: string): OrchestraError | undefined {
  const { success, error }: { success?: unknown; error?: unknown } = Object(value);
  if (exitCode === 0 && success !== false) return undefined;

  let what = "reported failure";
  if (exitCode !== 0) what = signal ? `was killed by ${signal}` : `exited with status ${exitCode}`;
  const stated = error && (typeof error === "string" ? error : stringifyJson(error));
  const cause = stated ? String(stated) : lastErrorLine(stderr);
  const message = cause ? `The script ${what}: ${cause.slice(0, CAUSE_CHARACTERS)}` : `The script ${what}.`;
  return new OrchestraError("script_failed", message);
}

/** The last line, leaving out the stack frames and the footer that Ruby and Node print below an error. */
function lastErrorLine(stderr: string): string | undefined {
  const lines = stderr.split(/\r?\n/);
  return lines.findLast((line) => /^(?!Node\.js v\d|\}$)\S/.test(line)) ?? lines.at(-1)?.trim();
}
