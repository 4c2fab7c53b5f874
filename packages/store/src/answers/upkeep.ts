import { existsSync, rmSync, statSync } from "node:fs";
import { isOrchestraError, OrchestraError } from "@orchestra/core";
import { suggest } from "@orchestra/core/report";
import { closeDatabase, type Database, failureOf, filesOf, isDamage, openDatabase } from "../files/database.ts";
import { SCHEMA } from "./answer-table.ts";

/** Some of a store's answers, added up. */
export interface AnswerTotals {
  /** How many there are. */
  readonly answers: number;
  /** What they take up, without the database's own share. */
  readonly bytes: number;
  /** US dollars that were paid for them. */
  readonly cost_usd: number;
  /** The price of some is unknown, so the cost is a lower bound. */
  readonly cost_incomplete: boolean;
}

/** One model's stored answers. */
export interface ModelAnswers extends AnswerTotals {
  /** `provider/id` */
  readonly model: string;
  /** When the latest was bought, in ISO 8601. */
  readonly newest: string;
}

/** What an answer store holds, as `orchestra answers` prints it in JSON. */
export interface AnswersReport {
  /** The database, which need not exist yet. */
  readonly path: string;
  /** Its size on disk. */
  readonly file_bytes: number;
  /** Over all models. */
  readonly totals: AnswerTotals;
  /** The dearest first. */
  readonly models: readonly ModelAnswers[];
}

/** Which answers to remove: `all`, or those that meet both of `olderThanDays` and `model`, as far as they are given. */
export interface PruneOptions {
  /** Counted from when an answer was bought. */
  readonly olderThanDays?: number;
  /** `provider/id`, or the id alone. */
  readonly model?: string;
  /** Every answer. This also removes a store that is damaged. */
  readonly all?: boolean;
  /** Counts them, and removes none. */
  readonly dryRun?: boolean;
}

/** What `pruneAnswers` did, as `orchestra answers prune` prints it in JSON. */
export interface Pruning {
  /** Nothing was changed. */
  readonly dry_run: boolean;
  /** `null` if the store was too damaged to count them. */
  readonly removed: AnswerTotals | null;
  /** The size of the store on disk afterwards. */
  readonly file_bytes: number;
}

type Sums = [answers: number, bytes: number, cost: number, unpriced: number];

const DAY_MS = 86_400_000;
const NONE: Sums = [0, 0, 0, 0];
const SUMS = "count(*), total(length(data)), total(cost), count(*) - count(cost)";
const BY_MODEL = `
  SELECT coalesce(name, 'unknown'), max(time), ${SUMS} FROM answers LEFT JOIN models ON models.id = model
  GROUP BY model ORDER BY total(cost) DESC, name`;

function totalsOf([answers, bytes, cost, unpriced]: Sums): AnswerTotals {
  return { answers, bytes, cost_usd: Number(cost.toPrecision(12)), cost_incomplete: unpriced > 0 };
}

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** `undefined` if there is no store yet. */
function using<Result>(path: string, work: (database: Database) => Result): Result | undefined {
  if (!existsSync(path)) return undefined;
  let database: Database | undefined;
  try {
    database = openDatabase(path, SCHEMA);
    return work(database);
  } catch (cause) {
    throw failureOf(path, cause);
  } finally {
    if (database) closeDatabase(database);
  }
}

export function answersReport(path: string): AnswersReport {
  const rows = (using(path, (database) => database.prepare(BY_MODEL).raw().all()) ?? []) as [string, number, ...Sums][];
  const all = NONE.map((_, at) => rows.reduce((sum, row) => sum + (row[2 + at] as number), 0)) as Sums;
  const models = rows.map(([model, time, ...sums]) => ({ model, ...totalsOf(sums), newest: new Date(time).toJSON() }));
  return { path, file_bytes: sizeOf(path), totals: totalsOf(all), models };
}

export function pruneAnswers(path: string, options: PruneOptions): Pruning {
  const { olderThanDays, model, all = false, dryRun = false } = options;
  if (all === (olderThanDays !== undefined || model !== undefined)) {
    const message = "Say which answers to remove: either --all, or --older-than, --model or both.";
    throw new OrchestraError("invalid_input", message);
  }
  let removed: AnswerTotals | null = null;
  try {
    removed = totalsOf(using(path, (database) => remove(database, options)) ?? NONE);
  } catch (error) {
    if (!all || !isOrchestraError(error) || !isDamage(error.cause)) throw error;
    if (!dryRun) for (const file of filesOf(path)) rmSync(file, { force: true });
  }
  if (all && !dryRun) rmSync(`${path}.damaged`, { force: true });
  return { dry_run: dryRun, removed, file_bytes: sizeOf(path) };
}

/** The file stays in its place, as other processes may have it open. */
function remove(database: Database, { olderThanDays, model, dryRun }: PruneOptions): Sums {
  const conditions = [
    olderThanDays === undefined ? "TRUE" : `time <= ${Math.max(0, Date.now() - olderThanDays * DAY_MS)}`,
    model === undefined ? "TRUE" : `model IN (${idsOf(database, model)})`,
  ];
  const chosen = `FROM answers WHERE ${conditions.join(" AND ")}`;
  const sums = database.prepare(`SELECT ${SUMS} ${chosen}`).raw().get() as Sums;
  if (!dryRun && sums[0] > 0) database.exec(`DELETE ${chosen}; PRAGMA temp_store = FILE; VACUUM`);
  return sums;
}

function idsOf(database: Database, wanted: string): number[] {
  const models = database.prepare("SELECT id, name FROM models").raw().all() as [number, string][];
  const exact = models.filter(([, name]) => name === wanted || name.replace("/", ":") === wanted);
  const found = exact.length > 0 ? exact : models.filter(([, name]) => name.slice(name.indexOf("/") + 1) === wanted);
  if (found.length > 0 || models.length === 0) return found.map(([id]) => id);
  const names = models.map(([, name]) => name);
  throw new OrchestraError("invalid_input", `The store has no answers of "${wanted}"; ${suggest(wanted, names)}`);
}
