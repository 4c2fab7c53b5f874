import { type DocumentText, parseDocuments } from "../documents/document-text.ts";
import { type Piece, type Span, sourceOf } from "../documents/piece.ts";
import { cut } from "./cut.ts";
import { markDiff } from "./diff.ts";
import { markHeadings } from "./headings.ts";
import { isBlank, type Line } from "./line.ts";

/** What a text can be split by. */
export const SPLIT_UNITS = ["file", "page", "heading", "paragraph", "line", "diff", "tokens"] as const;

/** How a text is split. No piece holds text of two files. */
export interface SplitSettings {
  /** What each piece is. `"diff"` gives each file of a diff, and `"tokens"` as much as `maxTokens` allows. */
  readonly by: (typeof SPLIT_UNITS)[number];
  /** A longer piece is cut, between paragraphs if it can be. Tokens are estimated, on the high side. */
  readonly maxTokens?: number;
  /** How much of its end a piece that was cut shares with the next. It must be less than half of `maxTokens`. */
  readonly overlapTokens?: number;
  /** Starts each line with its number, so that a model can cite it. */
  readonly lineNumbers?: boolean;
  /** An empty input gives no pieces. Without this it fails. */
  readonly allowEmpty?: boolean;
}

/** Their text is Markdown. In others, a `#` more likely starts a comment. */
const HAS_HEADINGS = /\.(md|markdown|docx|html?)$/i;

/** Every character is in some piece, but for stretches that are all white space. */
export function splitText(given: string | Piece, settings: SplitSettings): Piece[] {
  return filesOf(given).flatMap((lines) => {
    markStarts(lines, settings.by);
    const starts = lines.flatMap(({ isStart }, at) => (isStart || at === 0 ? at : []));
    return starts.flatMap((start, index) => piecesOf(lines.slice(start, starts[index + 1]), settings, given));
  });
}

function filesOf(given: string | Piece): Line[][] {
  if (typeof given !== "string") return [linesOf(given, given.lines?.[0] ?? 1)];
  const documents = parseDocuments(given)?.documents;
  if (!documents) return [linesOf({ text: given }, 1)];
  const files: Line[][] = [];
  for (const [at, document] of documents.entries()) {
    const { file, page, text } = document;
    if (!page || file !== documents[at - 1]?.file) files.push([]);
    const lines = files.at(-1) as Line[];
    for (const line of linesOf(page ? { file, page, text: `${text}\n\n` } : document, 1)) lines.push(line);
  }
  return files;
}

function linesOf({ text, file, page, heading }: Partial<DocumentText & Piece>, first: number): Line[] {
  const texts = text?.match(/[^\n]*\n|[^\n]+/g) ?? [];
  return texts.map((line, at) => ({ text: line, number: first + at, file, page, heading }));
}

function markStarts(lines: readonly Line[], by: SplitSettings["by"]): void {
  if (by === "diff") markDiff(lines);
  else if (by === "heading" || HAS_HEADINGS.test(lines[0]?.file ?? "")) markHeadings(lines, by === "heading");
  for (const [at, line] of lines.entries()) {
    const before = lines[at - 1];
    if (by === "page") line.isStart = line.page !== before?.page;
    if (by === "line") line.isStart = !isBlank(line);
    if (by === "paragraph") line.isStart = !isBlank(line) && before && isBlank(before);
  }
}

function piecesOf(lines: readonly Line[], settings: SplitSettings, given: string | Piece): Piece[] {
  const { maxTokens = Number.POSITIVE_INFINITY, overlapTokens, lineNumbers } = settings;
  const texts = lines.map(({ text, number, isHeader }) => (lineNumbers && !isHeader ? `${number} ${text}` : text));
  const whole = texts.join("");
  const pieces: Piece[] = [];
  let [first, offset] = [0, 0];
  for (const [start, end] of cut(whole, maxTokens, overlapTokens)) {
    while (offset + (texts[first] as string).length <= start) offset += (texts[first++] as string).length;
    let after = first;
    for (let reached = offset; reached < end; after++) reached += (texts[after] as string).length;
    const text = whole.slice(start, end);
    const own = lines.slice(first, after).filter((line) => !isBlank(line));
    if (own.length > 0 && !isBlank({ text })) pieces.push(pieceOf(text, own, given));
  }
  return pieces;
}

function pieceOf(text: string, lines: readonly Line[], given: string | Piece): Piece {
  const content = lines.some(({ isHeader }) => !isHeader) ? lines.filter(({ isHeader }) => !isHeader) : lines;
  const [first, last] = [content[0], content.at(-1)] as [Line, Line];
  const { file, heading } = first;
  const outer = typeof given === "string" ? undefined : given.pages;
  const pages: Span | undefined = first.page && last.page ? [first.page, last.page] : outer;
  const span = pages ? { pages } : { lines: [first.number, last.number] as const };
  const place = { ...(file && { file }), ...span, ...(heading && { heading }) };
  return { text, source: sourceOf(place), ...place };
}
