/** How a CSV file is spelled. */
export interface Dialect {
  readonly delimiter: string;
  readonly newline: string;
  readonly bom: boolean;
}

/** What a writer needs in order to give a table back as it was. */
export interface Layout {
  readonly format: "csv" | "jsonl" | "xlsx" | "parquet" | "files";
  /** The header's cells as they were written, where they may differ from the columns' names. */
  readonly headers?: readonly string[];
  readonly headerLine?: number;
  readonly dialect?: Dialect;
  readonly sheet?: { readonly name: string; readonly date1904: boolean };
  /** The file's metadata. Its type is not named here, so that users need no Parquet types. */
  readonly parquet?: unknown;
}
