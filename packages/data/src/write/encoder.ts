import type { AddedColumn, Table, TableRow } from "../table/table.ts";
import type { Output } from "./output.ts";

/** A format's writer. */
export interface Encoder {
  write(row: TableRow, added: readonly unknown[]): void | Promise<void>;
  end(): void | Promise<void>;
}

export interface EncoderOptions {
  readonly from: Table;
  /** Under the names that they are written with. */
  readonly added: readonly AddedColumn[];
  readonly output: Output;
  /** Says that a cell could not be written as it was. */
  warn(message: string): void;
}

const BUFFER_CHARACTERS = 32 * 1024;

/** Writes each row's text, many rows at a time unless the output is live. */
export function textEncoder(
  output: Pick<Output, "write" | "isLive">,
  head: string,
  textOf: (row: TableRow, added: readonly unknown[]) => string,
): Encoder {
  let buffer = head;
  const flush = (): void | Promise<void> => {
    const text = buffer;
    buffer = "";
    return output.write(text);
  };
  return {
    write(row, added) {
      buffer += textOf(row, added);
      if (output.isLive || buffer.length >= BUFFER_CHARACTERS) return flush();
    },
    end: flush,
  };
}
