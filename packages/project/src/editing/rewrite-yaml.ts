import { isDeepStrictEqual } from "node:util";
import { stringifyJson } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import {
  Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { Dialect } from "../dialect/dialect.ts";

type Values = Record<string, unknown>;

/** One entry of a block map or list. */
interface Entry {
  /** The blank lines and comments that stay if the entry goes. */
  readonly above: string;
  /** Whole lines, with the comments directly above them. Absent if it is removed. */
  readonly lines: string | undefined;
}

/** New YAML, with lists of names on one line. */
export function renderYaml(value: unknown, dialect: Dialect, shape?: (document: Document) => void): string {
  const { version } = dialect.yaml;
  const document = new Document(value, { version, compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Seq(key, list) {
      const isName = (item: unknown): boolean => isScalar(item) && /^[\w./-]+$/.test(String(item.value));
      if (key === "value" && list.items.every(isName)) list.flow = true;
    },
  });
  // As a block, a text that starts or ends with a blank would depend on the lines around it.
  quoteTexts(document, /^\s|\s\s$/);
  shape?.(document);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false, blockQuote: "literal", directives: false });
}

function quoteTexts(document: Document, which: RegExp): void {
  visit(document, {
    Scalar(_key, scalar) {
      if (typeof scalar.value === "string" && which.test(scalar.value)) scalar.type = "QUOTE_DOUBLE";
    },
  });
}

/**
 * Changes the text of a document that means `before` so that it means `after`. The `yaml` package would lay out the
 * whole file again, so only the lines of what differs are replaced. The text must have plain line ends.
 * A new block of text would swallow a blank or a comment that is indented below it, which `quoted` avoids.
 */
export function rewriteYaml(text: string, dialect: Dialect, before: unknown, after: unknown, quoted = false): string {
  return new Rewriter(text.endsWith("\n") ? text : `${text}\n`, dialect, quoted).rewrite(before, after);
}

class Rewriter {
  /** The anchors so far that still stand for what they did. */
  readonly #anchors = new Set<string>();

  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
    private readonly quoted: boolean,
  ) {}

  rewrite(before: unknown, after: unknown): string {
    const { text } = this;
    const { contents } = parseDocument(text, { schema: "failsafe", uniqueKeys: false, keepSourceTokens: true });
    if (!contents || isDeepStrictEqual(before, after)) return contents ? text : text + renderYaml(after, this.dialect);
    const [start, end] = [this.#lineStart(contents.range[0]), this.#endOf(contents)];
    // The comments above a file's first key are about the file.
    const lines = this.#block(contents, before, after, start) ?? this.#render(after, 0, contents, (root) => root);
    return text.slice(0, start) + lines + text.slice(end);
  }

  /** The lines from `start` to the end of a block map or list, if it remains one. */
  #block(node: unknown, before: unknown, after: unknown, start: number): string | undefined {
    if (!isCollection(node) || node.flow) return undefined;
    if (node.anchor) this.#anchors.delete(node.anchor);
    let entries: Entry[] = [];
    if (isMap(node) && isRecord(before) && isRecord(after)) entries = this.#pairs(node, before, after, start);
    if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) entries = this.#items(node, before, after, start);
    if (entries.every(({ lines }) => lines === undefined)) return undefined;
    const kept = entries.map(({ above, lines }) =>
      lines === undefined && above.trim() === "" ? "" : above + (lines ?? ""),
    );
    return entries[0]?.above ? kept.join("") : kept.join("").replace(/^\n+/, "");
  }

  #pairs(map: YAMLMap, before: Values, after: Values, start: number): Entry[] {
    const keyOf = ({ key }: Pair): string => (isScalar(key) ? String(key.value) : "");
    const column = this.#columnOf(startOf(map.items[0]?.key));
    const lastOfKey = new Map(map.items.map((pair) => [keyOf(pair), pair]));
    const losesKeys = Object.keys(before).some((key) => !Object.hasOwn(after, key));
    let keepsInherited = true;
    let from = start;
    const entries = map.items.map((pair): Entry => {
      const [key, at, end] = [keyOf(pair), startOf(pair.key), this.#endOf(pair)];
      const [above, attached] = this.#above(from, at);
      from = end;
      const head = attached + " ".repeat(column);
      const verbatim = { above, lines: head + this.text.slice(at, end) };
      if (key === "<<") {
        keepsInherited &&= !losesKeys && this.#canCopy(pair.value);
        return keepsInherited ? verbatim : { above, lines: undefined };
      }
      if (!Object.hasOwn(after, key)) return { above, lines: undefined };
      const isSame = lastOfKey.get(key) !== pair || isDeepStrictEqual(before[key], after[key]);
      if (isSame && this.#canCopy(pair.value)) return verbatim;
      const below = this.#lineEnd(at);
      const inner = this.#block(pair.value, before[key], after[key], below);
      if (inner !== undefined) return { above, lines: head + this.text.slice(at, below) + inner };
      const valueIn = (root: unknown): unknown => isMap(root) && root.items[0]?.value;
      return { above, lines: attached + this.#render({ [key]: after[key] }, column, pair.value, valueIn) };
    });
    const isInherited = (key: string): boolean => keepsInherited && isDeepStrictEqual(before[key], after[key]);
    const added = Object.keys(after).filter((key) => !lastOfKey.has(key) && !isInherited(key));
    return [...entries, ...added.map((key) => ({ above: "", lines: this.#render({ [key]: after[key] }, column) }))];
  }

  #items(list: YAMLSeq, before: unknown[], after: unknown[], start: number): Entry[] {
    const tokens = list.srcToken?.type === "block-seq" ? list.srcToken.items : [];
    const dashes = tokens.flatMap((token) => token.start.find(({ type }) => type === "seq-item-ind")?.offset ?? []);
    const column = this.#columnOf(dashes[0] ?? 0);
    let from = start;
    const old = list.items.map((node, index) => {
      const dash = dashes[index] ?? 0;
      const end = Math.max(this.#endOf(node), this.#lineEnd(dash));
      const [above, attached] = this.#above(from, dash);
      from = end;
      return { node, value: before[index], dash, end, above, attached };
    });
    const unclaimed = new Map(old.toReversed().map((item) => [identityOf(item.value), item]));
    const matches = after.map((value) => {
      const match = unclaimed.get(identityOf(value));
      unclaimed.delete(identityOf(value));
      return match;
    });
    const matched = new Set(matches);
    const sources = matches.map((match, index) => {
      const here = old[index];
      return match ?? (here && !matched.has(here) && differsInOneKey(here.value, after[index]) ? here : undefined);
    });
    const claimed = new Set(sources);
    const spacing = old.length > 1 && old.at(-1)?.above.startsWith("\n") ? "\n" : "";

    // Blank lines and headings keep their places, whichever items come between them.
    const places = old.map((item) => ({ above: item.above, isFree: !claimed.has(item) }));
    const entries: Entry[] = [];
    let next = 0;
    for (const [index, value] of after.entries()) {
      const source = sources[index];
      while (source && places[next]?.isFree) entries.push({ above: places[next++]?.above ?? "", lines: undefined });
      const place = source || places[next]?.isFree ? places[next++] : undefined;
      const needsSpacing = index > 0 && (!place || place === places[0]);
      const above = place?.above || (needsSpacing ? spacing : "");
      const lines = source ? source.attached + this.#item(source, value, column) : this.#render([value], column);
      entries.push({ above, lines });
    }
    return [...entries, ...places.slice(next).map(({ above }) => ({ above, lines: undefined }))];
  }

  #item(old: { node: unknown; value: unknown; dash: number; end: number }, after: unknown, column: number): string {
    const { node, value: before, dash, end } = old;
    const indent = " ".repeat(column);
    if (isDeepStrictEqual(before, after) && this.#canCopy(node)) return indent + this.text.slice(dash, end);
    const below = this.#lineEnd(dash);
    const first = isMap(node) ? startOf(node.items[0]?.key) : below;
    const inner = this.#block(node, before, after, Math.min(first, below));
    if (inner === undefined) return this.#render([after], column, node, (root) => isSeq(root) && root.items[0]);
    if (first >= below) return indent + this.text.slice(dash, below) + inner;
    // The dash goes before the first key that is left, which a comment may precede.
    return inner.replace(/^ +(?=[^\s#])/m, () => indent + this.text.slice(dash, first));
  }

  /** Whether a node can be copied as it is, which it cannot if an alias in it has lost its anchor. */
  #canCopy(node: unknown): boolean {
    const own = new Set<string>();
    let canCopy = true;
    if (!isNode(node)) return true;
    visit(node, {
      Node: (_key, each) => {
        if (isAlias(each)) canCopy &&= own.has(each.source) || this.#anchors.has(each.source);
        else if (each.anchor) own.add(each.anchor);
      },
    });
    if (canCopy) for (const anchor of own) this.#anchors.add(anchor);
    return canCopy;
  }

  /** New lines for a value. The part of it that `pick` finds takes over the comments and style of an old node. */
  #render(value: unknown, column: number, old?: unknown, pick?: (root: unknown) => unknown): string {
    const text = renderYaml(value, this.dialect, (document) => {
      if (this.quoted) quoteTexts(document, /\n/);
      const node = pick?.(document.contents);
      if (!isNode(node) || !isNode(old)) return;
      node.comment = this.#commentsIn(old).join(";") || undefined;
      if (isCollection(node) && isCollection(old) && old.flow && old.items.length > 0) node.flow = true;
    });
    return text.replaceAll(/^(?=[^\n])/gm, " ".repeat(column));
  }

  #commentsIn(node: Node): string[] {
    const comments: (string | null | undefined)[] = [];
    const end = this.#endOf(node);
    visit(node, {
      Node: (_key, each) => {
        // The parser also gives a node the comments on the lines below it, which are not replaced.
        const own = each.comment
          ?.split("\n")
          .filter((line) => this.text.slice(startOf(each), end).includes(`#${line}`));
        comments.push(each.commentBefore, ...(own ?? []));
      },
    });
    return comments.flatMap((comment) => comment?.split("\n") ?? []).filter(Boolean);
  }

  /** The whole lines from an offset to an entry: those that stand apart from it, and the comments that touch it. */
  #above(from: number, entry: number): [string, string] {
    const lines = this.text.slice(from, Math.max(from, this.#lineStart(entry))).split(/(?<=\n)/);
    const apart = lines.findLastIndex((line) => !line.trimStart().startsWith("#")) + 1;
    return [lines.slice(0, apart).join(""), lines.slice(apart).join("")];
  }

  /** Where the line after a node's last character starts. */
  #endOf(node: unknown): number {
    if (isPair(node)) return Math.max(this.#endOf(node.key), this.#endOf(node.value));
    if (isCollection(node) && !node.flow) return this.#endOf(node.items.at(-1));
    const [start = 0, end = 0] = (isNode(node) && node.range) || [];
    const source = this.text.slice(start, end);
    const keepsBlankLines = /^[|>]\d?\+/.test(source);
    return source === "" ? 0 : this.#lineEnd(start + (keepsBlankLines ? source : source.trimEnd()).length - 1);
  }

  #lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }

  #lineEnd(offset: number): number {
    return this.text.indexOf("\n", offset) + 1;
  }

  #columnOf(offset: number): number {
    return offset - this.#lineStart(offset);
  }
}

const startOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;

/** Agents and profiles are told apart by their names, and anything else by all that it holds. */
const identityOf = (item: unknown): string => stringifyJson(isRecord(item) && item.name ? [item.name] : item);

/** As an agent is after it is renamed: one key differs, and others do not. */
function differsInOneKey(before: unknown, after: unknown): boolean {
  if (!isRecord(before) || !isRecord(after)) return false;
  const keys = Object.keys({ ...before, ...after });
  return keys.length > 1 && keys.filter((key) => !isDeepStrictEqual(before[key], after[key])).length === 1;
}
