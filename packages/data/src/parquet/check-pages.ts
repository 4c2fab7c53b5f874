import { crc32 } from "node:zlib";
import type { ColumnMetaData } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import type { InputFile } from "../read/input-file.ts";

/**
 * Throws if a page of this column has a damaged header, or fails its checksum. The library checks neither, and loops
 * for ever on a header that lacks a size.
 */
export function checkPages(file: InputFile, column: ColumnMetaData): void {
  const start = Number(column.dictionary_page_offset || column.data_page_offset);
  const bytes = file.read(start, Number(column.total_compressed_size));
  const reader = { view: new DataView(bytes.buffer), offset: 0 };
  const fault = (what: string): Error => new Error(`a page of "${column.path_in_schema.join(".")}" ${what}`);
  for (let valuesLeft = Number(column.num_values); valuesLeft > 0; ) {
    const header = parquetHeader(reader);
    const { compressed_page_size: size, data_page_header_v2: v2, crc } = header;
    const values = header.dictionary_page_header ? 0 : (v2 ?? header.data_page_header)?.num_values;
    const isSound =
      isUpTo(size, bytes.length - reader.offset) &&
      isUpTo(header.uncompressed_page_size, Number.POSITIVE_INFINITY) &&
      isUpTo(values, valuesLeft) &&
      (!v2 ||
        (isUpTo(v2.num_nulls, values) &&
          isUpTo(v2.definition_levels_byte_length, size) &&
          isUpTo(v2.repetition_levels_byte_length, size)));
    if (!isSound) throw fault("has a damaged header");
    const page = bytes.subarray(reader.offset, reader.offset + size);
    if (crc !== undefined && crc32(page) !== crc >>> 0) throw fault("fails its checksum");
    reader.offset += size;
    valuesLeft -= values;
  }
}

const isUpTo = (count: unknown, most: number): count is number =>
  typeof count === "number" && count >= 0 && count <= most;
