import { MARKER } from "./cues.ts";
import type { Item, ItemReader } from "./items.ts";

/** Items that follow each other in a reply. Whether they are a ballot is not decided yet. */
export interface List {
  readonly items: readonly Item[];
  /** The index of its first line, and of the line after it. */
  readonly start: number;
  readonly end: number;
}

/** A longer line holds no list. That bounds the work on a reply that has run away. */
const MAX_LINE_LENGTH = 2000;
const HEADING_AND_REST = /^(.*?final rank[^:]{0,80}:|.*:|.*\branking (?:is|would be|[-–—]))\s*(\S.*)$/i;

/** Puts a list that starts beside its heading on a line of its own. */
export function splitHeading(line: string, read: ItemReader): string[] {
  if (line.length > MAX_LINE_LENGTH) return [line];
  const [, heading, rest = ""] = HEADING_AND_REST.exec(line) ?? [];
  if (!heading || read(line)) return [line];
  return onOneLine(rest, read) || (read(rest)?.style === "numbered" && MARKER.test(heading)) ? [heading, rest] : [line];
}

/** Every list that names a label, in order. `size` is the number of labels. */
export function listsIn(lines: readonly string[], read: ItemReader, size: number): List[] {
  const lists: List[] = [];
  for (let start = 0; start < lines.length; start++) {
    const inline = onOneLine(lines[start] ?? "", read);
    const list = inline ? { items: inline, start, end: start + 1 } : onLines(lines, start, read, size);
    if (!list) continue;
    lists.push(list);
    start = list.end - 1;
  }
  return lists;
}

/**
 * `1. B 2. A`, `B > A` or `B, A`. An item may have a reason only in brackets, since in running text
 * "Figure 2. Assessment A" cannot be told from a second item.
 */
function onOneLine(line: string, read: ItemReader): Item[] | undefined {
  if (line.length > MAX_LINE_LENGTH) return undefined;
  const text = line.trim().replace(/\.$/, "");
  const numbered = text.split(/[\s,;]{1,9}(?=\(?\d+[.)] )/);
  const chained = text.replaceAll(/[[\]']/g, "").split(/-?>+|→|[,;、](?: then| and| followed by)?| then /);
  return [numbered, chained]
    .filter((pieces) => pieces.length > 1)
    .map((pieces) => pieces.map(read))
    .find((items): items is Item[] => items.every((item) => item?.label && /^\s*(?:\([^()]*\))?$/.test(item.remark)));
}

/** Items of one style and depth. Numbered ones may have prose between them, and end where the numbers start again. */
function onLines(lines: readonly string[], start: number, read: ItemReader, size: number): List | undefined {
  const first = read(lines[start] ?? "");
  if (!first?.label) return undefined;
  const isIndented = (at: number): boolean => (lines[at]?.search(/\S/) ?? 0) > (lines[start]?.search(/\S/) ?? 0) + 1;
  const found = [{ item: first, at: start }];
  let end = start + 1;
  // The bounds keep the work in proportion to a reply that has run away.
  for (let at = end; at < Math.min(lines.length, end + 50) && found.length <= 2 * size; at++) {
    const line = lines[at] ?? "";
    const item = isIndented(at) ? undefined : read(line);
    if (!item?.label && MARKER.test(line)) break;
    if (item?.style !== first.style) {
      if (first.style === "numbered" || isIndented(at)) continue;
      break;
    }
    const isOver = found.length >= size || found.at(-1)?.item.place !== first.place;
    if (at > end && isOver && item.place === first.place) break;
    found.push({ item, at });
    end = at + 1;
  }
  // The last item's reason is what is indented under it, or the next line if the other items have such a line.
  const hasReasonLines = found.length > 1 && found.every(({ at }, index) => found[index + 1]?.at !== at + 1);
  if (hasReasonLines && !isIndented(start + 1) && !MARKER.test(lines[end] ?? "")) end++;
  while (isIndented(end) && !MARKER.test(lines[end] ?? "")) end++;
  const items = found.map(({ item, at }, index) => {
    const reason = lines.slice(at + 1, found[index + 1]?.at ?? end);
    return { ...item, remark: [item.remark, ...reason].join(".\n") };
  });
  return { items, start, end };
}
