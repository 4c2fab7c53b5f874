import type { JournalRecord } from "../journal/journal.ts";
import type { Fingerprint, ModelIdentity, Source } from "../task/identity.ts";
import type { Outcome } from "../task/outcome.ts";
import type { Leaf, Task } from "../task/work.ts";
import { isOpaque } from "./bound-function.ts";
import { type Fingerprints, tokenLimitOf } from "./fingerprint.ts";
import { format1Inputs } from "./format-1-inputs.ts";
import type { StoredTask } from "./history.ts";

/** What a digest of settings was taken of: which model of the chain answered, and under what token limit. */
interface Origin {
  readonly rank: number;
  readonly limit: number | null;
}

/** Stands for the settings of a bound function, whose result format 1 stored without a fingerprint. */
const UNRECORDED = "unrecorded";

/** What stood for the source of a tier's `accept`, whose own was its version. */
const ACCEPT_WRAPPER = "({ dependencies, input, signal }) => accept(dependencies.answer, { input, signal })";

const multiples = (step: number, most: number): number[] =>
  Array.from({ length: Math.floor(most / step) }, (_, at) => step * (at + 1));

/** Format 1 has the token limit only inside a digest, so the limits that people write are tried one by one. */
const USUAL_LIMITS = [
  ...multiples(1, 128),
  ...[10, 16].flatMap((step) => multiples(step, 1024)),
  ...[50, 128].flatMap((step) => multiples(step, 8192)),
  ...[500, 1024].flatMap((step) => multiples(step, 131_072)),
];

/** A cascade's tier kept a reply that was cut to nothing, or to half of its JSON, as an unusable one. */
const wasCut = ({ truncated, details }: Outcome): boolean =>
  truncated === true || /token limit/.test(String(details?.unusable));

/**
 * A script's settings ended with the digests of what it watches, and a function's had nothing of what it is bound to.
 * A server's had the secrets of its entry, and it keeps that form in `formerly`.
 */
function actionSettingsOf(kind: string, settings: unknown, sources: readonly Source[]): unknown {
  const watch = sources.flatMap((source) => (source.role === "watched" ? [source.digest()] : []));
  const { accept, toolbox, formerly = settings } = Object(settings);
  if (kind === "script") return { ...Object(settings), watch };
  if (kind === "function" && accept) return { source: ACCEPT_WRAPPER, version: accept };
  if (kind === "function") return { ...Object(settings), bound: undefined };
  if (kind !== "tool" || !toolbox) return formerly;
  const script = toolbox.script && { ...toolbox.script, watch };
  return { ...Object(settings), toolbox: toolbox.formerly ?? { ...toolbox, script, bound: undefined } };
}

/** A provider module's had nothing of its imports, and it keeps that form in `formerly`. */
const formerSettings = (settings: unknown): unknown => Object(settings).formerly ?? settings ?? null;

/** The settings of the leaf, and then of each fallback, had they these token limits. */
function settingsOf({ kind, identity, asks }: Leaf, limits: readonly (number | null)[]): unknown[] {
  const own = identity?.settings() ?? null;
  if (kind !== "model" || !asks) return [[kind, actionSettingsOf(kind, own, identity?.sources?.() ?? [])]];
  const [first, ...fallbacks] = ([own, ...(identity?.fallbacks ?? [])] as ModelIdentity[]).map(
    ({ provider, id, system, temperature, schema }, rank) => ({
      model: [provider, id, formerSettings(asks.chain[rank]?.model.settings)],
      asked: { system, temperature, maxTokens: limits[rank] ?? undefined, schema },
    }),
  );
  return [[kind, first], ...fallbacks];
}

/** Knows how journals of format 1 took fingerprints, and gives what still holds in them today's. */
export class Format1 {
  /** A call that was cut used as many tokens as its limit allowed. */
  readonly #limitsReached = new Set<number>();
  /** Under a cap, a call with no limit of its own was given one that was in no fingerprint. */
  readonly #cutUnderCap = new Set<string>();
  readonly #origins = new Map<Leaf, Map<string, Origin | undefined>>();
  /** Those that have started and not ended. */
  readonly #functions = new Set<string>();
  /** A digest of the input of the run that is being read. */
  #input = "";

  constructor(private readonly fingerprints: Fingerprints) {}

  /** Takes note of a record of format 1, and gives it as it is to be remembered. */
  read(record: JournalRecord): JournalRecord {
    if (record.type === "run-start") this.#input = this.fingerprints.digest([record.input]) ?? "";
    if (record.type === "task-start" && record.kind === "function") this.#functions.add(record.agent);
    if (record.type === "call-end" && record.finishReason === "length") {
      this.#limitsReached.add(record.usage.outputTokens);
      if (record.charged) this.#cutUnderCap.add(record.agent);
    }
    if (record.type !== "task-end" || !this.#functions.delete(record.agent) || record.fingerprint) return record;
    // Without a value, it may have returned nothing or what JSON cannot hold.
    const isWhole = record.outcome.status === "success" && record.outcome.value !== undefined;
    return isWhole ? { ...record, fingerprint: { settings: UNRECORDED, input: this.#input } } : record;
  }

  /** `now` has the task's fingerprints in today's format, by rank. */
  translate(task: Task<Leaf>, now: readonly (Fingerprint | undefined)[], { results, calls }: StoredTask): StoredTask {
    const inputs = format1Inputs(task).map((input) => this.fingerprints.digest(input));
    const translated = (formerly: Fingerprint, isCut: boolean): Fingerprint | undefined => {
      if (formerly.settings === UNRECORDED) return this.#isBoundAsBefore(task, formerly) ? now[0] : undefined;
      if (!inputs.includes(formerly.input)) return undefined;
      const origin = this.#originOf(task.work, formerly.settings);
      const fingerprint = now[origin?.rank ?? 0];
      // It matches nothing, and lets a dry run say that it is the settings which have changed.
      if (!origin) return fingerprint && { ...formerly, input: fingerprint.input };
      if (isCut && origin.limit === null && this.#cutUnderCap.has(task.path)) return undefined;
      return fingerprint && { ...fingerprint, ...(isCut && { cutAt: origin.limit }), formerly };
    };
    return {
      results: results.flatMap((result) => {
        const fingerprint = translated(result.fingerprint, wasCut(result.outcome));
        return fingerprint ? { fingerprint, outcome: result.outcome } : [];
      }),
      calls: calls.flatMap((call) => {
        const fingerprint = translated(call.fingerprint, call.answer.truncated);
        return fingerprint ? { ...call, fingerprint } : [];
      }),
    };
  }

  /** With no digest to go by, it is given the same if the run's input is, and nothing before it has run again. */
  #isBoundAsBefore(task: Task<Leaf>, { input }: Fingerprint): boolean {
    let outer: Task = task;
    for (; outer.parent; outer = outer.parent) {
      if ([...outer.input.dependencies.values()].some(({ startedAt }) => startedAt !== undefined)) return false;
    }
    const { source, version } = Object(task.work.identity?.settings());
    return isOpaque(source) && version === undefined && this.fingerprints.digest([outer.input.input]) === input;
  }

  #originOf(leaf: Leaf, digest: string): Origin | undefined {
    const known = this.#origins.get(leaf) ?? new Map<string, Origin | undefined>();
    this.#origins.set(leaf, known);
    if (!known.has(digest)) known.set(digest, this.#search(leaf, digest));
    return known.get(digest);
  }

  #search(leaf: Leaf, digest: string): Origin | undefined {
    for (const limits of this.#limitsToTry(leaf)) {
      const chain = settingsOf(leaf, limits);
      const rank = chain.findIndex((_, at) => this.fingerprints.digest(chain.slice(0, at + 1)) === digest);
      if (rank >= 0) return { rank, limit: limits[rank] ?? null };
    }
    return undefined;
  }

  /** Today's limits, and then each other limit for the whole chain and for each of its models alone. */
  *#limitsToTry(leaf: Leaf): Generator<(number | null)[]> {
    const today = (leaf.asks?.chain ?? []).map((_, rank) => tokenLimitOf(leaf, rank));
    yield today;
    if (today.length === 0) return;
    for (const limit of new Set([null, 4096, ...this.#limitsReached, ...USUAL_LIMITS])) {
      yield today.map(() => limit);
      if (today.length > 1) yield* today.map((_, rank) => today.with(rank, limit));
    }
  }
}
