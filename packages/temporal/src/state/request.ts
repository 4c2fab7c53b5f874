import { type HistoryMessage, type Limits, OrchestraError, type Part, type Spend } from "@orchestra/core";
import { type EnsembleSource, FORMATS } from "@orchestra/core/internal";
import type { Manifest } from "./manifest.ts";
import { readValues, type SharedStore, writeOnce } from "./shared-store.ts";

/** The version of all that is in a run's store. Raise it too when the scheduler or the manifest would differ. */
const STORE_FORMAT = FORMATS.store;

/** What a worker needs to take part in a run. */
export interface RunRequest {
  readonly input: unknown;
  readonly attachments: readonly Part[];
  readonly history?: readonly HistoryMessage[];
  readonly source: Extract<EnsembleSource, { type: "file" }>;
  readonly manifest: Manifest;
  /** `Infinity` is stored as `null`, which `resolveLimits` takes for the default. */
  readonly limits: Partial<Limits>;
  readonly answers: Readonly<Record<string, string | boolean>>;
  /** The paths whose earlier results no longer count. */
  readonly rerun: readonly string[];
  readonly spent: Spend;
  readonly startedAt: number;
}

export function writeRequest(store: SharedStore, request: RunRequest): void {
  writeOnce(store.requestFile, [{ format: STORE_FORMAT, ...request }]);
}

/** Throws, with this remedy, if a release with another format wrote it. */
export function readRequest(store: SharedStore, remedy: string): RunRequest | undefined {
  const [request] = readValues<RunRequest & { format: number }>(store.requestFile) ?? [];
  if (!request || request.format === STORE_FORMAT) return request;
  const fault = `${store.requestFile} has format ${request.format}, and this release reads ${STORE_FORMAT}`;
  throw new OrchestraError("invalid_journal", `${fault}. ${remedy}`);
}
