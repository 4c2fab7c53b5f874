import type { FileMetaData, SchemaElement } from "hyparquet";
import { ByteWriter, ParquetWriter } from "hyparquet-writer";
import { cellOf, textOf } from "../table/cell.ts";
import { cellsOf } from "../table/json-members.ts";
import type { Encoder, EncoderOptions } from "../write/encoder.ts";
import { writtenElement } from "./copied-column.ts";
import { addedColumn, ownColumns } from "./output-columns.ts";

/** The writer comes with its own release of the reader, and of its types. */
type WriterSchema = ParquetWriter["schema"];

/** A row group is held in memory until it has about so many bytes. */
const GROUP_BYTES = 8 * 1024 * 1024;
const CELL_BYTES = 16;

export async function parquetEncoder({ from, added, output, warn }: EncoderOptions): Promise<Encoder> {
  const columns = [...(await ownColumns(from)), ...added.map(addedColumn)];
  const names = columns.map(({ elements }) => elements[0]?.name ?? "");
  const schema: SchemaElement[] = [
    { name: "schema", num_children: columns.length },
    ...columns.flatMap(({ elements }) => elements),
  ];
  // pandas finds its index and time zones there. Arrow's own entry would no longer match the columns.
  const kvMetadata = (from.layout?.parquet as FileMetaData | undefined)?.key_value_metadata?.filter(
    ({ key }) => key === "pandas",
  );
  const bytes = new ByteWriter();
  // Statistics of the stored values would be in the wrong order for decimals and unsigned integers.
  const writer = new ParquetWriter({
    writer: bytes,
    schema: schema.map(writtenElement) as WriterSchema,
    statistics: false,
    ...(kvMetadata && { kvMetadata }),
  });
  let [group, size] = [columns.map((): unknown[] => []), 0];

  function drain(): void | Promise<void> {
    const written = new Uint8Array(bytes.getBuffer());
    bytes.index = 0;
    return output.write(written);
  }

  async function writeGroup(): Promise<void> {
    const columnData = group.map((data, index) => ({
      name: names[index] as string,
      data,
      offsetIndex: false,
      // The library's dictionary would take -0 for 0.
      ...(data.some((value) => Object.is(value, -0)) && { encoding: "PLAIN" as const }),
    }));
    [group, size] = [columns.map(() => []), 0];
    await writer.write({ columnData, rowGroupSize: Number.MAX_SAFE_INTEGER });
    await drain();
  }

  return {
    write(row, values) {
      const cells = [...cellsOf(row, from.columns), ...added.map((_, index) => cellOf(values[index]))];
      for (const [index, column] of columns.entries()) {
        const cell = cells[index];
        size += CELL_BYTES + textOf(cell).length;
        if ("reshape" in column) group[index]?.push(column.reshape(row.physical?.[index]));
        else if (cell != null && column.type.holds(cell)) group[index]?.push(column.type.store(cell));
        else {
          group[index]?.push(null);
          if (cell == null) continue;
          const why = `a ${column.type.element.type} cannot hold ${textOf(cell).slice(0, 100)}`;
          warn(`${row.where}: "${names[index]}" is left empty, as ${why}. Write .jsonl instead.`);
        }
      }
      if (size >= GROUP_BYTES) return writeGroup();
    },
    async end() {
      await writeGroup();
      // The footer gives the stored values their meaning back.
      writer.schema = schema as WriterSchema;
      const types = schema.flatMap(({ type }) => type ?? []);
      for (const { columns: chunks } of writer.row_groups) {
        for (const [index, { meta_data }] of chunks.entries())
          if (meta_data) meta_data.type = types[index] ?? meta_data.type;
      }
      await writer.finish();
      await drain();
    },
  };
}
