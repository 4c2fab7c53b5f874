import type { Fault } from "@orchestra/core";
import { isLongInteger, type StoredKind, whyTooNew } from "@orchestra/core/internal";
import { MEGABYTE, readText, type SizeLimit } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
} from "yaml";
import type { Dialect } from "../dialect/dialect.ts";
import { aliasPast } from "./aliases.ts";
import { harmfulTruncations, type Truncation, truncationOf } from "./truncated-text.ts";

const TAB_REMEDY = "indent with spaces, not tabs";
const FENCE_REMEDY = "remove the ``` lines: the file must hold YAML alone";
const SPACE_REMEDY = "this line has a non-breaking or invisible space: retype its spaces";
/** Slips that derail the parser, so that its other errors are only their echoes. */
const ROOT_CAUSES: ReadonlySet<string | undefined> = new Set([TAB_REMEDY, FENCE_REMEDY, SPACE_REMEDY]);

/** Pasted from a page into an indent, or beside a key or a value. YAML takes it for a letter. */
const FALSE_SPACE = /(?:^[ -]*|[:,] ?)(?! )[\p{Zs}\u200b]|(?! )[\p{Zs}\u200b]\n?$/u;
const FALSE_INDENT = /^[\p{Zs}\u200b]/u;

const SYNTAX_REMEDIES: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: TAB_REMEDY,
  DUPLICATE_KEY: "remove one of the two",
  MULTIPLE_DOCS: "keep one document in each file",
  BLOCK_AS_IMPLICIT_KEY: 'check the indentation, and put text that holds ": " in quotes',
  NON_STRING_KEY: "put a text that starts with { or [ in quotes",
  MISSING_CHAR: "check that each quote and bracket is closed, and the indentation",
};

export const CONFIG_SIZE = { mb: 10 };

const ALIASES = { maxAliasCount: 10_000 };

/** A parsed file that can say where each of its values is. */
export class YamlFile {
  /** The whole document. It is `undefined` if the file cannot be parsed, and `{}` if it is empty. */
  value: unknown;
  /** What kept the file from being parsed. */
  readonly faults: Fault[] = [];
  /** A place of each `${row.COLUMN}` that has been compiled. */
  readonly rowReferences = new Map<string, Fault>();
  #text = "";
  #document: Document | undefined;
  /** The document with each number as its text. Absent if every number prints as it was written. */
  #asWritten: unknown;
  /** The document with each long integer as a bigint. Absent if it has none. */
  #exact: unknown;
  /** The document with a `Truncation` for each text that a `#` may have cut. Absent if it has none. */
  #cut: unknown;
  readonly #lines = new LineCounter();

  constructor(
    readonly path: string,
    readonly dialect: Dialect,
    limit: SizeLimit,
    /** Stands in for what is on disk. */
    draft?: string,
  ) {
    try {
      this.#text = draft ?? readText(path, limit);
      this.value = this.#parse(limit);
    } catch (error) {
      const message = messageOf(error).replace(path, "this file");
      const remedy = /alias/i.test(message) ? "define each anchor before its aliases, and do not nest them" : undefined;
      this.faults.push({ severity: "error", file: path, line: 1, column: 1, message, remedy });
    }
  }

  /** A top-level text, which can often be read in spite of faults further on. */
  peek(key: string): string | undefined {
    const node = isMap(this.#document?.contents) ? this.#document.get(key, true) : undefined;
    if (!isScalar(node)) return undefined;
    return typeof node.value === "string" || typeof node.value === "number" ? node.source : undefined;
  }

  /** The value that the keys lead to, with its numbers as text, if any in the file would lose digits as `3.10` does. */
  asWritten(keys: readonly (string | number)[]): unknown {
    return valueAt(this.#asWritten, keys);
  }

  /** The value that the keys lead to, with its long integers as bigints, if the file has any. */
  exact(keys: readonly (string | number)[]): unknown {
    return valueAt(this.#exact, keys);
  }

  /** A fault for each text of this field that lost its end to a comment. No run reads a description, but a tool's. */
  truncatedTexts(keys: readonly (string | number)[]): Fault[] {
    if (this.#cut === undefined) return [];
    const key = String(keys.at(-1));
    const severity = key === "description" && !keys.includes("tools") ? "warning" : "error";
    return harmfulTruncations(key, valueAt(this.#cut, keys)).map(({ at }) =>
      this.#faultAt([at, at + 1], {
        severity,
        message: `this # starts a comment, so the rest of the line is left out of ${key}`,
        remedy: "put the text in quotes or, if this is a comment, a space after the #",
      }),
    );
  }

  /** Leaves a file of a later release unread, with that as its one fault. */
  ofKind(kind: StoredKind): this {
    const tooNew = whyTooNew(this.value, kind);
    if (tooNew === undefined) return this;
    const what = { severity: "error", message: `this file ${tooNew}`, remedy: "upgrade Orchestra" } as const;
    this.faults.push(this.fault(["format"], "value", what));
    this.value = undefined;
    return this;
  }

  /** A fault at the value that the keys lead to, or at the nearest thing on the way there. */
  fault(keys: readonly (string | number)[], part: "key" | "value" | Phrase, what: FaultText): Fault {
    let node: unknown = this.#document?.contents;
    let keyNode: unknown;
    for (const key of keys) {
      const parent = isAlias(node) && this.#document ? node.resolve(this.#document) : node;
      const pair = isMap(parent)
        ? parent.items.findLast((item) => isScalar(item.key) && String(item.key.value) === key)
        : undefined;
      const item = isSeq(parent) && typeof key === "number" ? parent.items[key] : undefined;
      if (!pair && !item) break;
      [keyNode, node] = pair ? [pair.key, pair.value] : [undefined, item];
    }
    const target = keyNode && (part === "key" || !isScalar(node)) ? keyNode : node;
    const range = (isNode(target) && target.range) || [];
    return this.#faultAt((typeof part === "object" && this.#rangeOf(part, range)) || range, what);
  }

  /** A phrase that is folded or escaped in the file is not found. */
  #rangeOf({ text, occurrence }: Phrase, [start = 0, end = 0]: readonly number[]): number[] | undefined {
    const pieces = this.#text.slice(start, end).split(text);
    if (occurrence + 1 >= pieces.length) return undefined;
    const at = start + pieces.slice(0, occurrence + 1).join(text).length;
    return [at, at + text.length];
  }

  #parse(limit: SizeLimit): unknown {
    const options = {
      ...this.dialect.yaml,
      stringKeys: true,
      lineCounter: this.#lines,
      prettyErrors: false,
      logLevel: "silent",
    } as const;
    this.#document = parseDocument(this.#text, options);
    const faults: Fault[] = [];
    for (const { code, message, pos } of this.#document.errors) {
      const remedy = SYNTAX_REMEDIES[code] ?? "check the indentation and quotes here";
      const fault = this.#faultAt(pos, { severity: "error", message: `YAML syntax: ${message}`, remedy });
      // One slip sets off several errors on its line.
      if (faults.at(-1)?.line !== fault.line) faults.push(fault);
    }
    const numbers: Scalar[] = [];
    const cuts = new Map<Scalar, Truncation>();
    let aliases = 0;
    visit(this.#document, {
      Alias: () => {
        aliases++;
      },
      Scalar: (role, node) => {
        const cut = role === "key" ? undefined : truncationOf(node, this.#text);
        if (cut) cuts.set(node, cut);
        if (typeof node.value === "number") numbers.push(node);
      },
      // Such an indent is valid YAML, but moves its key out of the map that it seems to be in.
      Pair: (_, { key }) => {
        if (!isScalar(key) || key.type !== "PLAIN" || !FALSE_INDENT.test(String(key.value))) return;
        const what = { severity: "error", message: "this indent is not made of spaces", remedy: SPACE_REMEDY } as const;
        faults.push(this.#faultAt(key.range ?? [], what));
      },
    });
    const alias = aliases > 0 && limit.mb > 0 && aliasPast(limit.mb * MEGABYTE, this.#document, this.#text.length);
    if (alias) {
      const message = `with its aliases written out, this file is larger than the limit of ${limit.mb} MB`;
      const remedy = `use this anchor less often${limit.setting ? `, or raise ${limit.setting} in config.yaml` : ""}`;
      faults.push(this.#faultAt(alias.range ?? [], { severity: "error", message, remedy }));
    }
    const causes = faults.filter(({ remedy }) => ROOT_CAUSES.has(remedy));
    for (const fault of causes.length > 0 ? causes : faults) this.faults.push(fault);
    if (this.faults.length > 0) return undefined;
    const value = this.#document.toJS(ALIASES) ?? {};
    const long = numbers.filter(({ source = "" }) => isLongInteger(source));
    for (const node of long) node.value = BigInt(node.source as string);
    if (long.length > 0) this.#exact = this.#document.toJS(ALIASES);
    if (long.length > 0 || numbers.some((node) => node.source !== String(node.value))) {
      for (const node of numbers) node.value = node.source;
      this.#asWritten = this.#document.toJS(ALIASES);
    }
    for (const [node, cut] of cuts) node.value = cut;
    if (cuts.size > 0) this.#cut = this.#document.toJS(ALIASES);
    for (const [node, { kept }] of cuts) node.value = kept || null;
    return value;
  }

  #faultAt([start = 0, end = 0]: readonly number[], what: FaultText): Fault {
    const { line, col } = this.#lines.linePos(start);
    const { lineStarts } = this.#lines;
    const written = this.#text.slice(lineStarts[line - 1], lineStarts[line]);
    const excerpt = { text: written.trimEnd(), length: end - start };
    const remedy = pastingRemedy(written) ?? what.remedy;
    return { ...what, remedy, file: this.path, line: Math.max(line, 1), column: col, excerpt };
  }
}

export const valueAt = (whole: unknown, keys: readonly (string | number)[]): unknown =>
  keys.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], whole);

/** What to do about a faulty line that holds something left over from pasting. */
function pastingRemedy(line: string): string | undefined {
  if (line.startsWith("```")) return FENCE_REMEDY;
  // A whole file can be one line, with many faults.
  return line.length < 1000 && FALSE_SPACE.test(line) ? SPACE_REMEDY : undefined;
}

/** A part of a text value, and how many like it come before. */
export interface Phrase {
  readonly text: string;
  readonly occurrence: number;
}

type FaultText = Pick<Fault, "severity" | "message" | "remedy">;
