import { type AnswerOf, type Ensemble, OrchestraError, type Outcome, type Row, type RunResult } from "@orchestra/core";
import { is, isRecord } from "@orchestra/core/internal";
import { asText, listNames } from "@orchestra/core/report";
import type { Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";
import { ENSEMBLE } from "../checks/arguments.ts";
import { referenceTo } from "../map/load-map.ts";
import { mapEnsemble, ROWS } from "../map/map-ensemble.ts";
import { MapJob, type RowStream } from "../map/map-job.ts";
import { poolOpener } from "../map/pool.ts";
import { ResultQueue } from "../map/result-queue.ts";
import type { RowResult } from "../map/row-result.ts";
import type { RowTask } from "../map/row-runner.ts";
import type { AnyEnsemble } from "../runs/controls.ts";
import type { FinishedRun, Invocation } from "../runs/invocation.ts";
import { findRun } from "../stored-runs/index.ts";
import { MAP_CONTROLS, type MapControls, startMap } from "./start-map.ts";

/** How `map` reads its items, and what it continues. */
export interface MapOptions<Item = Row> extends MapControls {
  /** The key of each item that is its input. Default: `input`, or else the whole item. */
  readonly column?: keyof Item & string;
  /** The id of an earlier map to go on with. Its finished scripts and functions do not run again, and its spending counts. */
  readonly resume?: string;
}

/** An item of a map, and how its run ended. */
export type MappedRow<Item = Row, Outputs = Record<string, unknown>, Answer = unknown> = RowResult<Answer> & {
  /** The item's position, from 0. */
  readonly index: number;
  /** The item. */
  readonly row: Item;
  /** How each agent ended. It is empty if the row was never started. */
  readonly agents: Partial<RunResult<Outputs>["agents"]>;
};

/**
 * A map in progress. Iterate over it once for its results, in the order of the items. The loop throws, after the last
 * result, if the map ended before its items did. Leaving the loop cancels the map.
 */
export interface Mapping<Result> extends AsyncIterable<Result>, Invocation {
  /** Resolves once the map has ended and its record is written. If it is read before any loop began, results are dropped. */
  readonly finished: Promise<FinishedRun>;
}

const ITEMS = is.satisfying(
  "an iterable or an async iterable of items (for a file, call mapTable)",
  (value) => typeof value === "object" && (Symbol.iterator in Object(value) || Symbol.asyncIterator in Object(value)),
);

const OPTIONS = is.objectWith<MapOptions>({ ...MAP_CONTROLS, column: is.string, resume: is.string });

/**
 * Runs an ensemble on each item, as one stored run under one budget. It takes items only as fast as their results are
 * read. An item that is an object is also the run's `row`.
 */
export function map<Input, Outputs, Needed extends string, Item extends NoInfer<Input> | object>(
  project: Project,
  ensemble: Ensemble<Input, Outputs, Needed>,
  items: Iterable<Item> | AsyncIterable<Item>,
  options: MapOptions<NoInfer<Item>> = {},
): Mapping<MappedRow<Item, Outputs, string extends keyof Outputs ? unknown : AnswerOf<Outputs, Needed>>> {
  checkCall("map", project, ENSEMBLE(ensemble, "the ensemble"), ITEMS(items, "the items"), OPTIONS(options, ""));
  const { column, resume, ...controls } = options;
  const results = new ResultQueue<MappedRow<Item>>();
  let index = 0;
  const stream: RowStream<Item> = {
    isTable: false,
    total: Array.isArray(items) ? items.length : undefined,
    items: () => items,
    taskOf: (item) => taskOf(ensemble, item, column),
    placeOf: (_item, at) => `row ${at + 1}`,
    deliver: (row, result, outcome) => results.offer({ ...result, index: index++, row, agents: outcome?.agents ?? {} }),
  };
  const job = new MapJob(ensemble, stream, undefined, poolOpener(project, ensemble, controls));
  const loaded = mapEnsemble(job, { ...referenceTo(ensemble), builtInCode: true, column }, ensemble.warnings);
  const leaving = new AbortController();
  const signal = AbortSignal.any([leaving.signal, ...(controls.signal ? [controls.signal] : [])]);
  const earlier = resume === undefined ? undefined : findRun(project, resume);
  const { finished, ...invocation } = startMap(project, loaded, earlier, { ...controls, signal });
  const end = (): void => results.end();
  finished.then(end, end);

  let isRead = false;
  async function* read(): AsyncGenerator<MappedRow<Item>> {
    try {
      yield* results.read();
    } finally {
      results.drop();
      leaving.abort();
      await finished;
    }
    refuseUnfinished(await finished);
  }
  return {
    ...invocation,
    get finished() {
      if (!isRead) results.drop();
      return finished;
    },
    [Symbol.asyncIterator]() {
      if (isRead || results.isDropping) {
        throw new OrchestraError(
          "invalid_input",
          "A map's results can be read once, by a loop that begins before finished is read.",
        );
      }
      isRead = true;
      return read() as AsyncGenerator<never>;
    },
  };
}

function taskOf({ source }: AnyEnsemble, item: unknown, named: string | undefined): RowTask {
  const row = isRecord(item) ? item : undefined;
  if (named !== undefined && !(row && named in row)) {
    const keys = listNames(Object.keys(row ?? {})) || "none";
    throw new OrchestraError(
      "invalid_input",
      `An item has no key "${named}", which is to be its input. Its keys: ${keys}.`,
    );
  }
  const column = named ?? (row && "input" in row ? "input" : undefined);
  const input = column === undefined ? item : (row?.[column] ?? "");
  // An ensemble from a file takes text.
  return { input: source ? asText(input) : input, row };
}

/** A loop that merely ended would hide that items were left out. */
function refuseUnfinished({ result, outcome, map }: FinishedRun): void {
  const ending = result.agents[ROWS] as Outcome;
  if (map && map.rows.total !== null && map.rows.pending === 0 && outcome.hasAnswer) return;
  if (ending.status === "failed") throw ending.error;
  if (ending.status === "cancelled")
    throw new OrchestraError("cancelled", "The map was cancelled before its last item.");
  throw new OrchestraError("stopped", ["The map has stopped before its last item.", ...outcome.reasons].join(" "));
}
