import type { ConvertedType, SchemaElement, SchemaTree } from "hyparquet";
import { physicalElement } from "./physical-schema.ts";

type Fields = Readonly<Record<string, unknown>>;
type Reshape = (value: unknown) => unknown;

/** A column that goes from one Parquet file to another as it is stored. */
export interface CopiedColumn {
  /** Its part of the schema, depth first. */
  readonly elements: readonly SchemaElement[];
  /** The writer takes a list or a map as an array, where the reader gives the groups that it is stored in. */
  readonly reshape: Reshape;
}

/** `undefined` for the lists of old writers, which the library cannot write. */
export const copiedColumn = (field: SchemaTree): CopiedColumn | undefined =>
  isWritable(field) ? { elements: flatten(field).map(withOldIntegerType), reshape: reshaper(field) } : undefined;

/** The element as the writer is told of it. */
export const writtenElement = (element: SchemaElement): SchemaElement =>
  kindOf(element)
    ? { ...physicalElement(element), converted_type: kindOf(element) as "LIST" | "MAP" }
    : physicalElement(element);

const flatten = ({ element, children }: SchemaTree): SchemaElement[] => [element, ...children.flatMap(flatten)];

/** The library writes the newer annotation of an integer in a form that Arrow refuses. The older one means the same. */
function withOldIntegerType(element: SchemaElement): SchemaElement {
  const { logical_type: logical, ...rest } = element;
  if (logical?.type !== "INTEGER") return element;
  return { ...rest, converted_type: `${logical.isSigned ? "INT" : "UINT"}_${logical.bitWidth}` as ConvertedType };
}

const kindOf = ({ logical_type, converted_type }: SchemaElement): "LIST" | "MAP" | undefined =>
  (["LIST", "MAP"] as const).find((kind) => kind === (logical_type?.type ?? converted_type));

function isWritable({ element, children }: SchemaTree): boolean {
  const kind = kindOf(element);
  if (element.repetition_type === "REPEATED") return false;
  if (!kind) return children.every(isWritable);
  const items = children[0]?.children ?? [];
  const isStandard =
    kind === "LIST" ? items.length === 1 : items.map((item) => item.element.name).join() === "key,value";
  return isStandard && items.every(isWritable);
}

function reshaper({ element, children }: SchemaTree): Reshape {
  const [repeated] = children;
  if (!repeated) return (value) => value;
  const kind = kindOf(element);
  const fields = (kind ? repeated.children : children).map((child) => [child.element.name, reshaper(child)] as const);
  const group = (value: unknown): Fields =>
    Object.fromEntries(fields.map(([name, reshape]) => [name, reshape((value as Fields)[name])]));
  if (!kind) return (value) => value && group(value);
  const item = kind === "MAP" ? group : (value: unknown): unknown => Object.values(group(value))[0];
  return (value) => value && ((value as Fields)[repeated.element.name] as unknown[]).map(item);
}
