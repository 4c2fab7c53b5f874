import { isAbsolute, relative } from "node:path";
import { type ErrorCode, OrchestraError } from "../errors/error.ts";
import type { Fault } from "../errors/fault.ts";
import { MAX_FAULTS } from "../graph/validate.ts";

export const isError = ({ severity }: Fault): boolean => severity === "error";

/** Every error that was found while loading. The message shows each with its line. */
export class FaultsError extends OrchestraError {
  /** Each with its file and line. */
  readonly faults: readonly Fault[];

  /** @internal */
  constructor(code: ErrorCode, faults: readonly Fault[], cwd: string) {
    const shown = faults.slice(0, MAX_FAULTS).map((fault) => formatFault(fault, cwd));
    if (faults.length >= MAX_FAULTS) shown.push(`Only the first ${MAX_FAULTS} faults are shown.`);
    super(code, shown.join("\n\n"));
    this.faults = faults;
  }
}

/** In the order of the files and their lines, each once. */
export function inOrder(faults: readonly Fault[]): Fault[] {
  const distinct = new Map(
    faults.map((fault) => [`${fault.file}:${fault.line}:${fault.column} ${fault.message}`, fault]),
  );
  const files = [...new Set(faults.map(({ file }) => file))];
  return [...distinct.values()].sort(
    (a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column,
  );
}

/** A path as messages show it: relative if it is inside `cwd`, and otherwise as it is. */
export function shownPath(path: string, cwd: string): string {
  const inside = relative(cwd, path);
  return inside === "" || inside.startsWith("..") || isAbsolute(inside) ? path : inside;
}

const EXCERPT_WIDTH = 100;

/** A fault as a compiler shows it: where, what, the line itself and the remedy. */
export function formatFault({ file, line, column, excerpt, message, remedy }: Fault, cwd: string): string {
  const heading = `${shownPath(file, cwd)}:${line}:${column}  ${message}`;
  if (!excerpt) return remedy ? `${heading}; ${remedy}` : heading;
  const start = column > EXCERPT_WIDTH - 20 ? column - 40 : 0;
  const text = excerpt.text.slice(start, start + EXCERPT_WIDTH).replaceAll("\t", " ");
  const indent = column - 1 - start;
  const marks = "^".repeat(Math.max(1, Math.min(excerpt.length, text.length - indent)));
  const gutter = " ".repeat(String(line).length);
  return `${heading}\n  ${line} | ${text}\n  ${gutter} | ${" ".repeat(indent)}${marks} ${remedy ?? ""}`.trimEnd();
}

/** A fault on one line, without the excerpt from its file. */
export const faultLine = (fault: Fault, cwd: string): string => formatFault({ ...fault, excerpt: undefined }, cwd);
