/** How to read a table. */
export interface OpenTableOptions {
  /** What relative paths start from. By default, the working directory. */
  readonly cwd?: string | undefined;
  /** A workbook's sheet, by name. It is needed if several have cells. */
  readonly sheet?: string | undefined;
  /** The column that will be the input, if one was named. It tells the header from a title above it. */
  readonly column?: string | undefined;
  /** The most that one row may take, in megabytes, and the setting that raises it. By default, 64. */
  readonly limit?: { readonly mb: number; readonly setting?: string } | undefined;
  /** Paths that are no rows of a folder or a glob, such as the output. */
  readonly exclude?: readonly string[] | undefined;
  /** Stops the check of the file. */
  readonly signal?: AbortSignal | undefined;
}

export const DEFAULT_LIMIT = { mb: 64 };
