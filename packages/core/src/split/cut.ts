import { UNITS_PER_TOKEN, unitsOf } from "../documents/token-count.ts";

/** Where a text may be cut, best first: before a diff's hunk, and after a paragraph, a line, a sentence or a word. */
const BREAKS = [/\n(?=@@ )/g, /\n\r?\n/g, /\n/g, /[.!?]\s|[。！？]/g, /\s/g];

/** The start and end of each part of at most `maxTokens`. Each repeats up to `overlapTokens` of the one before. */
export function* cut(text: string, maxTokens: number, overlapTokens = 0): Generator<[start: number, end: number]> {
  let start = 0;
  for (;;) {
    const limit = advance(text, start, maxTokens);
    if (limit === text.length) return yield [start, limit];
    // An overlap is under half of a part, so a cut in the second half always moves on.
    const end = lastBreak(text, advance(text, start, maxTokens / 2), limit);
    yield [start, end];
    start = Math.max(advance(text, start, 3), overlapStart(text, end, overlapTokens));
  }
}

const isInsidePair = (text: string, at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff;

function advance(text: string, from: number, tokens: number): number {
  let at = from;
  for (let room = tokens * UNITS_PER_TOKEN; at < text.length; at++) {
    room -= unitsOf(text.charCodeAt(at));
    if (room < 0) break;
  }
  return isInsidePair(text, at) ? at - 1 : at;
}

function lastBreak(text: string, from: number, limit: number): number {
  const window = text.slice(from, limit);
  for (const pattern of BREAKS) {
    const last = [...window.matchAll(pattern)].at(-1);
    if (last) return from + last.index + last[0].length;
  }
  return limit;
}

/** It starts at a word, if the text has spaces. */
function overlapStart(text: string, end: number, tokens: number): number {
  let at = end;
  for (let room = tokens * UNITS_PER_TOKEN; at > 0; at--) {
    room -= unitsOf(text.charCodeAt(at - 1));
    if (room < 0) break;
  }
  at += text.slice(at, end).search(/\s\S/) + 1;
  return isInsidePair(text, at) ? at + 1 : at;
}
