import type { SizeLimit } from "@orchestra/core/internal/node";
import type { Layout } from "../table/layout.ts";
import type { TableRow } from "../table/table.ts";
import type { Report } from "./fault-list.ts";

export interface SourceRow extends TableRow {
  /** From 1: the line that it starts on, or its number in a sheet. */
  readonly line: number;
}

export interface ReadOptions {
  /** Of one row. */
  readonly limit: SizeLimit;
  /** Names that the header is likely to hold, which tell it from a title. */
  readonly expects: readonly string[];
  readonly sheet?: string | undefined;
  readonly report: Report;
}

/** What a pass over all of a file finds. */
export interface Shape {
  readonly columns: readonly string[];
  readonly rowCount: number;
  readonly layout: Layout;
}

/** A format's reader. It is checked once, and then read any number of times. */
export interface Source {
  /** Reports each fault. It yields now and then, so that other work can go on. */
  check(): Generator<void, Shape> | AsyncGenerator<void, Shape>;
  /** The rows without a fault, a few at a time. */
  batches(): Iterable<readonly SourceRow[]> | AsyncIterable<readonly SourceRow[]>;
}

/** A reader that needs no waiting, which `readCases` relies on. */
export interface TextSource extends Source {
  check(): Generator<void, Shape>;
  batches(): Iterable<readonly SourceRow[]>;
}
