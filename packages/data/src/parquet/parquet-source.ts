import { OrchestraError } from "@orchestra/core";
import { MEGABYTE, tooLarge } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import { type AsyncBuffer, type FileMetaData, parquetMetadataAsync, parquetRead, parquetSchema } from "hyparquet";
import { compressors as codecs, decompressLz4Raw } from "hyparquet-compressors";
import type { InputFile } from "../read/input-file.ts";
import type { ReadOptions, Source, SourceRow } from "../read/source.ts";
import { plainValueOf, textOf } from "../table/cell.ts";
import { columnNames, valuesMaker } from "../table/columns.ts";
import { checkPages } from "./check-pages.ts";
import { cellReader } from "./column-cell.ts";
import { physicalMetadata } from "./physical-schema.ts";

/** About how much is decoded at a time. */
const SLICE = { bytes: 16 * MEGABYTE, cells: 500_000 };
/** Each slice walks its row group's pages from the start, so there must not be many. */
const MOST_SLICES = 64;
const MOST_GROUP = { bytes: 4096 * MEGABYTE, cells: 500_000_000 };
const BATCH_ROWS = 500;

const compressors: typeof codecs = {
  ...codecs,
  // The library fails on the empty page of a column of nulls.
  LZ4_RAW: (input, length) => (length === 0 ? new Uint8Array() : decompressLz4Raw(input, length)),
};

export async function parquetSource(file: InputFile, { limit }: ReadOptions): Promise<Source> {
  const refuse = (cause: unknown): never => {
    if (cause instanceof OrchestraError) throw cause;
    const message = `${file.name} cannot be read as Parquet (${messageOf(cause)}). It may be cut short or damaged: export it again.`;
    throw new OrchestraError("invalid_input", message, { cause });
  };
  const { metadata, fields } = await parquetMetadataAsync(bufferOf(file), { geoparquet: false })
    .then((read) => ({ metadata: read, fields: parquetSchema(read).children }))
    .catch(refuse);
  const headers = fields.map(({ element }) => element.name);
  if (new Set(headers).size < headers.length) refuse("two of its columns have the same name");
  const columns = columnNames(headers);
  const [readers, valuesOf] = [fields.map(cellReader), valuesMaker(columns)];

  function rowOf(physical: readonly unknown[], line: number): SourceRow {
    const [cells, where] = [readers.map((read, index) => read(physical[index])), `${file.name}:${line}`];
    const size = cells.reduce<number>((sum, cell) => sum + textOf(cell).length, 0);
    if (size > limit.mb * MEGABYTE) throw tooLarge(`The row at ${where}`, limit);
    return { values: valuesOf(cells.map(plainValueOf)), where, line, cells, physical };
  }

  async function* batches(): AsyncGenerator<SourceRow[]> {
    let line = 0;
    try {
      for await (const rows of slicesOf(file, physicalMetadata(metadata))) {
        for (let at = 0; at < rows.length; at += BATCH_ROWS)
          yield rows.slice(at, at + BATCH_ROWS).map((row) => rowOf(row, ++line));
      }
    } catch (cause) {
      refuse(cause);
    }
  }

  return {
    batches,
    async *check() {
      let rowCount = 0;
      for await (const batch of batches()) {
        rowCount += batch.length;
        yield;
      }
      return { columns, rowCount, layout: { format: "parquet", headers, parquet: metadata } };
    },
  };
}

async function* slicesOf(file: InputFile, metadata: FileMetaData): AsyncGenerator<unknown[][]> {
  let start = 0;
  for (const group of metadata.row_groups) {
    const bytes = Number(group.total_byte_size);
    const cells = group.columns.reduce((sum, { meta_data }) => sum + Number(meta_data?.num_values ?? 0), 0);
    if (bytes > MOST_GROUP.bytes || cells > MOST_GROUP.cells) {
      throw new OrchestraError(
        "limit_exceeded",
        `${file.name} has a row group that is too large to read. Export it with smaller row groups.`,
      );
    }
    for (const { meta_data: column } of group.columns) if (column) checkPages(file, column);
    const slices = Math.min(MOST_SLICES, Math.max(1, bytes / SLICE.bytes, cells / SLICE.cells));
    const [end, step] = [start + Number(group.num_rows), Math.ceil(Number(group.num_rows) / slices)];
    const buffer = bufferOf(file);
    for (; start < end; start = Math.min(end, start + step)) {
      let rows: unknown[][] = [];
      const onComplete = (read: unknown[][]): void => {
        rows = read;
      };
      await parquetRead({
        file: buffer,
        metadata,
        compressors,
        utf8: false,
        rowStart: start,
        rowEnd: Math.min(end, start + step),
        onComplete,
      });
      yield rows;
    }
  }
}

/** It keeps what it has read, as each slice of a row group asks for the same bytes. */
function bufferOf(file: InputFile): AsyncBuffer {
  const kept = new Map<string, Promise<ArrayBuffer>>();
  const read = async (start: number, end: number): Promise<ArrayBuffer> => file.read(start, end - start).buffer;
  return {
    byteLength: file.size,
    slice(start, end = file.size) {
      const bytes = kept.get(`${start}-${end}`) ?? read(start, end);
      kept.set(`${start}-${end}`, bytes);
      // The library reads ahead, and a failure that it never comes to would end the process.
      bytes.catch(() => {});
      return bytes;
    },
  };
}
