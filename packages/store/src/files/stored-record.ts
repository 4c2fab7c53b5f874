import { join } from "node:path";
import { OrchestraError, parseJson } from "@orchestra/core";
import { isRecord, whyTooNew } from "@orchestra/core/internal";
import { isFile, readText } from "@orchestra/core/internal/node";
import type { Results } from "@orchestra/core/report";
import * as z from "zod";
import { RECORD_FILE } from "../folders/layout.ts";

/** Just under the longest string that Node can hold. */
export const RECORD_SIZE = { mb: 500 };

const count = z.number().min(0);

const RESULT = z.looseObject({
  status: z.string(),
  response: z.unknown().default(null),
  get results() {
    return z.record(z.string(), RESULT).optional();
  },
});

const AGENT_USAGE = z.object({
  input_tokens: count.default(0),
  output_tokens: count.default(0),
  cost_usd: count.nullable().default(null),
  cost_incomplete: z.boolean().default(false),
  calls: count.default(1),
  duration_ms: count.default(0),
  provider: z.string().nullish(),
  model: z.string().nullish(),
});

const TOTALS = z.object({
  total_input_tokens: count.default(0),
  total_output_tokens: count.default(0),
  total_cost_usd: count.nullish(),
  total_calls: count.optional(),
});

/** Only what is read, and leniently, since another program may have written the record. */
const RECORD = z.object({
  format: z.number().optional(),
  ensemble_name: z.string().optional(),
  status: z.string(),
  resumed_from: z.string().optional(),
  input: z
    .unknown()
    .transform((input) => (isRecord(input) && "data" in input ? input.data : input))
    .optional(),
  results: z.record(z.string(), RESULT),
  metadata: z
    .object({
      agents_used: count.optional(),
      started_at: count.max(1e11).optional(),
      completed_at: count.optional(),
      usage: z.object({ agents: z.record(z.string(), AGENT_USAGE).default({}), totals: TOTALS.optional() }).optional(),
    })
    .optional(),
  events: z.array(z.object({ type: z.string() })).default([]),
});

export type StoredRecord = Omit<z.output<typeof RECORD>, "results"> & {
  readonly results: Results;
  /** The file's whole content. */
  readonly document: unknown;
};

/** Reads a run's `execution.json`, if it has one. */
export function readRecord(folder: string): StoredRecord | undefined {
  const path = join(folder, RECORD_FILE);
  if (!isFile(path)) return undefined;
  const text = readText(path, RECORD_SIZE);
  let document: unknown;
  try {
    document = parseJson(text);
  } catch (cause) {
    throw new OrchestraError("storage", `${path} is cut off, or is not JSON.`, { cause });
  }
  const tooNew = whyTooNew(document, "record");
  if (tooNew) throw new OrchestraError("storage", `${path} ${tooNew}. Upgrade Orchestra.`);
  const { data, error } = RECORD.safeParse(document);
  if (data) return { ...data, results: data.results as Results, document };
  const key = error.issues[0]?.path.join(".");
  throw new OrchestraError("storage", `${path} is not the record of a run${key ? `: see its "${key}"` : ""}.`);
}
