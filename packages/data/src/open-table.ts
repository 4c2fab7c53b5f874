import { openSource } from "./open/open-source.ts";
import { DEFAULT_LIMIT, type OpenTableOptions } from "./table/options.ts";
import type { Table } from "./table/table.ts";

/**
 * Opens a file, a folder, a glob or a stream as a table. It reads all of it once, and throws one error with every
 * fault, so that no row is refused after others have been paid for.
 */
export async function openTable(
  source: string | AsyncIterable<Uint8Array>,
  options: OpenTableOptions = {},
): Promise<Table> {
  const { cwd = process.cwd(), limit = DEFAULT_LIMIT, column = "input" } = options;
  const opened = await openSource(source, { ...options, cwd, limit, expects: [column] });
  const { name, files, shape, faults } = opened;
  try {
    const warnings = faults.conclude();
    if (shape.columns.length === 0) faults.refuse(1, "the table is empty", "give it a header and a row");
    return {
      ...shape,
      name,
      files,
      warnings,
      async *rows() {
        for await (const batch of opened.source.batches()) for (const row of batch) yield row;
      },
      close: async () => opened.close(),
    };
  } catch (error) {
    opened.close();
    throw error;
  }
}
