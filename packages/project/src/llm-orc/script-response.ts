import { stringifyJson } from "@orchestra/core";
import type { Ending } from "@orchestra/core/extend";
import { isRecord } from "@orchestra/core/internal";
import { type Environment, maskSecrets, type ProcessResult, scriptEnding } from "@orchestra/scripts/internal";
import { dumps, loads, reformat } from "../dialect/python-json.ts";

const STDERR_CHARACTERS = 4000;

/**
 * The ending that Orchestra's own protocol would give, with llm-orc's response as its value.
 * A `verbatim` response is what the script printed; any other is normalised to JSON.
 */
export function llmOrcEnding(result: ProcessResult, secrets: Environment["secrets"], verbatim: boolean): Ending {
  const printed = result.stdout.trim();
  const json = loads(printed);
  const stdout = typeof json === "object" ? stringifyJson(json) : printed;
  const ending = scriptEnding({ ...result, stdout }, secrets);
  const value = "value" in ending ? ending.value : "";

  if (ending.status === "failed" && (result.interruption || result.exitCode !== 0)) {
    const error = ending.error.message;
    if (verbatim) return { ...ending, value: dumps({ success: false, data: null, error, agent_requests: [] }) };
    if (!result.exitCode || result.interruption) return { ...ending, value: dumps({ success: false, error }) };
    const stderr = maskSecrets(result.stderr, secrets).slice(-STDERR_CHARACTERS);
    const exited = { success: false, error: `Script failed with exit code ${result.exitCode}`, stderr };
    return { ...ending, value: dumps(exited) };
  }

  if (ending.status === "failed" && ending.error.code === "limit_exceeded") return ending;

  // In JSON text a key may be spelt with escapes, so one that was found in the value replaces the text.
  const masked =
    secrets.size > 0 && json !== undefined && typeof json !== "number" && stringifyJson(value) !== stringifyJson(json);
  const text = masked ? dumps(value) : maskSecrets(printed, secrets);
  let response: unknown = text;
  if (!verbatim && json === undefined) response = dumps({ success: true, output: text });
  else if (!verbatim) response = isRecord(json) ? reformat(text) : value;
  return { ...ending, value: response } as Ending;
}
