import { readFileSync } from "node:fs";
import * as z from "zod";
import { messageOf, OrchestraError } from "../errors/error.ts";
import { parseJson } from "../json/exact-json.ts";
import { type StoredKind, whyTooNew } from "../record/formats.ts";

/** All that a schema found wrong, on one line. */
export const describeIssues = (error: z.ZodError): string => z.prettifyError(error).replaceAll(/\s+/g, " ");

/** Reads a JSON file that a run needs in order to go on. */
export function readStored<Value>(path: string, schema: z.ZodType<Value>, kind: StoredKind): Value {
  let stored: unknown;
  try {
    stored = parseJson(new TextDecoder().decode(readFileSync(path)));
    return schema.parse(stored);
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? describeIssues(cause) : messageOf(cause);
    const tooNew = whyTooNew(stored, kind);
    const fault = tooNew
      ? `${tooNew}. Upgrade Orchestra.`
      : `cannot be read (${reason}). Restore it, or start afresh with invoke.`;
    throw new OrchestraError("invalid_journal", `${path} ${fault} Nothing was changed.`, { cause });
  }
}
