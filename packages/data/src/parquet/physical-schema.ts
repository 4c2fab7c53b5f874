import type { FileMetaData, SchemaElement } from "hyparquet";

// The libraries turn decimals into floats and timestamps into milliseconds, which loses digits. Given a schema with no
// annotations, they read and write the stored values themselves.

const INT96_BYTES = 12;

/** The element with no meaning beyond its stored type. Text is left as it is. */
export function physicalElement(element: SchemaElement): SchemaElement {
  const { converted_type, logical_type, ...bare } = element;
  if (converted_type === "UTF8" || logical_type?.type === "STRING") return { ...bare, converted_type: "UTF8" };
  // Spark's timestamps are stored just as twelve bytes are.
  return bare.type === "INT96" ? { ...bare, type: "FIXED_LEN_BYTE_ARRAY", type_length: INT96_BYTES } : bare;
}

export const physicalMetadata = (metadata: FileMetaData): FileMetaData => ({
  ...metadata,
  schema: metadata.schema.map(physicalElement),
  row_groups: metadata.row_groups.map((group) => ({
    ...group,
    columns: group.columns.map((chunk) =>
      chunk.meta_data?.type === "INT96"
        ? { ...chunk, meta_data: { ...chunk.meta_data, type: "FIXED_LEN_BYTE_ARRAY" } }
        : chunk,
    ),
  })),
});
