import type { Fault } from "@orchestra/core";
import type { StoredCell } from "./cell.ts";
import type { Layout } from "./layout.ts";

/** One row of a table. */
export interface TableRow {
  /** By column: what templates and models see. A row of JSON Lines has only its own keys. */
  readonly values: Readonly<Record<string, unknown>>;
  /** For messages: `tickets.csv:12`, or the path of a folder's file. */
  readonly where: string;
  /** @internal The cells as the file has them, in the order of the columns. */
  readonly cells?: readonly StoredCell[];
  /** @internal The row as the file spells it, if that is a JSON object. */
  readonly json?: string;
  /** @internal The row as Parquet stores it. */
  readonly physical?: readonly unknown[];
}

/** A table that has been checked from end to end, and is read a few rows at a time. */
export interface Table {
  /** For messages: its path as it was given, or `standard input`. */
  readonly name: string;
  /** In order, and distinct: a repeated header becomes `name_2`, and an empty one `column_3`. */
  readonly columns: readonly string[];
  /** Without the header and blank rows. */
  readonly rowCount: number;
  /** What was passed over or looks wrong, such as a title above the header. */
  readonly warnings: readonly Fault[];
  /** The absolute paths of the files that it is read from. */
  readonly files: readonly string[];
  /** @internal */
  readonly layout?: Layout;
  /** The rows in order, from the first each time that it is called. Throws if the file has changed. */
  rows(): AsyncIterable<TableRow>;
  /** Lets go of the file. */
  close(): Promise<void>;
}

/** A column that is written after a table's own. */
export interface AddedColumn {
  /** It gets the prefix `orchestra_` if it is taken. */
  readonly name: string;
  /** What its values are. Any of them may be `null` or `undefined`. */
  readonly type: "text" | "number" | "boolean" | "json";
}
