import type { Fault } from "@orchestra/core";
import type { OpenTableOptions } from "../table/options.ts";

/** A row of a file of cases, as `evaluate` takes it. */
export interface FileCase {
  /** What each system is given. */
  readonly input: string;
  /** The answer that it should get. It is `undefined` if the row has none, and none was needed. */
  readonly expected: unknown;
  /** From the `id` column, if there is one. */
  readonly id?: string;
  /** All of its cells by column, the expected answer among them. */
  readonly row: Readonly<Record<string, unknown>>;
}

/** What a file of cases holds. */
export interface CasesFile {
  /** In the file's order. */
  readonly cases: readonly FileCase[];
  /** Cells that look wrong, such as a date that a spreadsheet made of a fraction. */
  readonly warnings: readonly Fault[];
}

/** How to read cases. They are all held in memory, so `limit` is for all of them together. */
export interface LoadCasesOptions extends OpenTableOptions {
  /**
   * What every case must have. By default, both. Without `input`, a table that has no such column gives each row as
   * JSON, less its expected answer.
   */
  readonly needs?: readonly ("input" | "expected")[] | undefined;
  /** Why the scorer could never match this expected value. */
  readonly faultOf?:
    | ((expected: unknown) => { readonly message: string; readonly remedy: string } | undefined)
    | undefined;
}
