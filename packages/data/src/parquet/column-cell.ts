import type { SchemaTree } from "hyparquet";
import { jsonOf, type StoredCell, textOf } from "../table/cell.ts";
import { leafReader } from "./leaf-cell.ts";

type Reader = (value: unknown) => StoredCell;
type Fields = Readonly<Record<string, unknown>>;

const json = (text: string): StoredCell => ({ type: "json", text });

/** Makes a cell of a column's stored value. Lists, maps and structs become JSON. */
export function cellReader(node: SchemaTree): Reader {
  const one = itemReader(node);
  const read = node.element.repetition_type === "REPEATED" ? listOf(one) : one;
  return (value) => (value == null ? null : read(value));
}

const listOf =
  (item: Reader): Reader =>
  (items) =>
    json(`[${(items as unknown[]).map((each) => jsonOf(item(each))).join(",")}]`);

/** Reads one field of a group. */
function fieldOf(node: SchemaTree, read: Reader = cellReader(node)): Reader {
  return (group) => read((group as Fields)[node.element.name]);
}

function itemReader({ element, children }: SchemaTree): Reader {
  const [repeated] = children;
  if (!repeated) return leafReader(element);
  const kind = element.logical_type?.type ?? element.converted_type;
  const [first, second] = repeated.children.map((child) => fieldOf(child));

  if (kind === "LIST") {
    // Old writers repeat the item itself, and not a group around it.
    const isWrapped = first && !second && !/^array$|_tuple$/.test(repeated.element.name);
    return isWrapped ? fieldOf(repeated, listOf(first)) : fieldOf(repeated);
  }
  if ((kind === "MAP" || kind === "MAP_KEY_VALUE") && first && second) {
    const member = (entry: unknown): string => `${JSON.stringify(textOf(first(entry)))}:${jsonOf(second(entry))}`;
    return fieldOf(repeated, (entries) => json(`{${(entries as unknown[]).map(member).join(",")}}`));
  }
  const members = children.map((child) => [JSON.stringify(child.element.name), fieldOf(child)] as const);
  return (group) => json(`{${members.map(([key, read]) => `${key}:${jsonOf(read(group))}`).join(",")}}`);
}
