import { isPiece, type Piece, type Span, sourceOf } from "../documents/piece.ts";
import { tokensIn } from "../documents/token-count.ts";
import { asText } from "../json/exact-json.ts";
import { NO_USAGE } from "../model/usage.ts";
import { cut } from "../split/cut.ts";
import { hasValue, type Outcome } from "../task/outcome.ts";

/** An answer that is to be gathered, or the merger of several. */
export interface Note {
  readonly text: string;
  /** What it is an answer to: the first and the last of the items that it covers. */
  readonly items: readonly [unknown, unknown];
}

/** For the tag around a note, and for the start of an item that is no piece. */
const TAG_TOKENS = { piece: 40, other: 120 };

/** The item that labels a note. */
export function itemOf({ items: [first, last] }: Note): unknown {
  if (first === last || !isPiece(first) || !isPiece(last)) return first === last ? first : "several items";
  const unit = first.pages ? "pages" : "lines";
  const span: Span = [first[unit]?.[0] ?? 1, last[unit]?.[1] ?? 1];
  const source =
    first.file === last.file ? sourceOf({ file: first.file, [unit]: span }) : `${first.source} to ${last.source}`;
  return { text: "", source, [unit]: span } satisfies Piece;
}

function labelTokens(note: Note): number {
  const item = itemOf(note);
  return isPiece(item) ? TAG_TOKENS.piece + tokensIn(item.source) : TAG_TOKENS.other;
}

/** As JSON, which is how a prompt's `${notes}` gives it. */
const sizeOf = (note: Note): number => labelTokens(note) + tokensIn(asText([note.text]));

export const totalSizeOf = (notes: readonly Note[]): number => notes.reduce((sum, note) => sum + sizeOf(note), 0);

/** Neighbours that fit `room` together. A note that does not fit alone is cut. */
export function groupsOf(notes: readonly Note[], room: number): Note[][] {
  const parts = notes.flatMap((note) => {
    if (sizeOf(note) <= room) return note;
    return Array.from(cut(note.text, Math.floor(room / 2)), (span) => ({ ...note, text: note.text.slice(...span) }));
  });
  const groups: Note[][] = [];
  let free = 0;
  for (const note of parts) {
    const size = sizeOf(note);
    if (size > free) {
      groups.push([]);
      free = room;
    }
    groups.at(-1)?.push(note);
    free -= size;
  }
  return groups;
}

/** A dependency's answers, and a line for each that is missing or incomplete. The lines hold no causes. */
export function notesIn(name: string, gathered: Outcome): { notes: Note[]; gaps: string[] } {
  const { instances = [gathered], items = [name] } = gathered;
  const [notes, gaps]: [Note[], string[]] = [[], []];
  for (const [at, instance] of instances.entries()) {
    const item = items[at];
    if (hasValue(instance)) notes.push({ text: asText(instance.value), items: [item, item] });
    if (instance.status !== "success" && !instance.bypassed) gaps.push(gapLine(instance, item, `${name}[${at}]`));
  }
  return { notes, gaps };
}

export const gapLine = (outcome: Outcome, item: unknown, name: string): string =>
  `${isPiece(item) ? item.source : name} (${hasValue(outcome) ? "incomplete" : "no answer"})`;

/** Stands for a fan-out whose instances gave these notes. */
export function asFanOut(notes: readonly Note[]): Outcome {
  const instances = notes.map(({ text }): Outcome => ({ status: "success", value: text, usage: NO_USAGE }));
  const value = notes.map(({ text }) => text);
  return { status: "success", value, instances, items: notes.map(itemOf), usage: NO_USAGE };
}
