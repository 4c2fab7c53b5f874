import { asText } from "../json/exact-json.ts";
import { isRecord } from "../json/is-record.ts";
import { withoutAttachment } from "./item-attachment.ts";
import { escapeTags, quoted } from "./tags.ts";

/** The first and the last, counted from 1. */
export type Span = readonly [first: number, last: number];

/** One item of what a `split` gives. It has either `pages` or `lines`. */
export interface Piece {
  /** Its part of the text, with the line ends that it had. */
  readonly text: string;
  /** Where it is from, in words to cite: `lease.pdf, pages 3-4`. */
  readonly source: string;
  /** Absent if the input names no file. */
  readonly file?: string;
  /** Of a file that has pages. */
  readonly pages?: Span;
  /** Of any other text. In a diff, they are the lines of the new file. */
  readonly lines?: Span;
  /** The heading that it starts under, after those above that one: `Terms > Payment`. */
  readonly heading?: string;
}

const isSpan = (value: unknown): boolean => Array.isArray(value) && value.length === 2;

/** By its shape, since a piece comes back from a journal as plain JSON. */
export const isPiece = (value: unknown): value is Piece =>
  isRecord(value) &&
  typeof value.text === "string" &&
  typeof value.source === "string" &&
  isSpan(value.pages ?? value.lines);

const spanText = (unit: string, [first, last]: Span): string =>
  first === last ? `${unit} ${first}` : `${unit}s ${first}-${last}`;

export function sourceOf({ file, pages, lines, heading }: Omit<Piece, "text" | "source">): string {
  const parts = [
    file,
    pages && spanText("page", pages),
    lines && spanText("line", lines),
    heading && `under ${heading}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** Its lines are left out: an edit further up moves them, and the piece's stored answer would be missed. */
export function pieceSection(piece: Piece, attributes = ""): string {
  const source = sourceOf({ ...piece, lines: undefined });
  const text = escapeTags(piece.text.trimEnd());
  return `<piece${source && ` source=${quoted(source)}`}${attributes}>\n${text}\n</piece>`;
}

/** A value as a model reads it: a piece under its source, and anything else as text or JSON. */
export const messageTextOf = (value: unknown): string =>
  isPiece(value) ? pieceSection(value) : asText(withoutAttachment(value));
