import { type AgentContext, type Ensemble, type Fault, OrchestraError } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import { listNames, suggest } from "@orchestra/core/report";
import { follow, parsedIfJson } from "./paths.ts";

const PREFIX = "row.";

const loosely = (name: string): string => name.normalize().trim().toLowerCase();

/**
 * The column that `row.…` names, and the keys to follow inside its cell. A name may hold dots itself, so the longest
 * that exists is taken. Letter case counts only where two columns differ in nothing else.
 */
function columnOf(reference: string, columns: readonly string[]): { column: string; keys: string[] } | undefined {
  const parts = reference.slice(PREFIX.length).split(".");
  for (let length = parts.length; length > 0; length--) {
    const name = parts.slice(0, length).join(".");
    const [column, another] = columns.includes(name)
      ? [name]
      : columns.filter((each) => loosely(each) === loosely(name));
    if (column !== undefined && another === undefined) return { column, keys: parts.slice(length) };
  }
  return undefined;
}

/** What `${row}` or `${row.COLUMN}` stands for. Outside a table, an input that is a JSON object is the row. */
export function readRow({ row: given, baseInput }: AgentContext, reference: string, usage: string): unknown {
  const row = given ?? parsedIfJson(baseInput);
  if (!isRecord(row)) {
    const remedy = "Run it with orchestra map, or give one row as a JSON object for its input";
    throw new OrchestraError("invalid_input", `${usage}, but this run has no row. ${remedy}.`);
  }
  if (!reference.startsWith(PREFIX)) return row;
  const found = columnOf(reference, Object.keys(row));
  // A null is an empty cell, as it would be in CSV.
  if (found) return follow(row[found.column] ?? "", found.keys, usage);
  const present = listNames(Object.keys(row)) || "none";
  throw new OrchestraError("invalid_input", `${usage}, but the row has no such column. Columns: ${present}.`);
}

/** A fault for each `${row.COLUMN}` in an ensemble's files that a table with these columns cannot fill. */
export function unknownColumns(
  { rowReferences = [] }: Pick<Ensemble, "rowReferences">,
  table: { readonly name: string; readonly columns: readonly string[] },
): Fault[] {
  return rowReferences.flatMap(({ reference, place }) => {
    if (!reference.startsWith(PREFIX) || columnOf(reference, table.columns)) return [];
    const name = reference.slice(PREFIX.length);
    return { ...place, message: `${table.name} has no column "${name}"`, remedy: suggest(name, table.columns) };
  });
}
