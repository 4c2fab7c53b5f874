import { isEnglish, isHarmless, labelsIn, reasonsContradict } from "./contradictions.ts";
import * as cue from "./cues.ts";
import { itemReader, orderOf } from "./items.ts";
import { type List, listsIn, splitHeading } from "./lists.ts";
import { FENCE, ownLines } from "./own-lines.ts";

interface Candidate extends List {
  readonly heading: string;
  /** The sentence above the heading, if it introduces the list too. */
  readonly leadIn: string;
  /** Best first. Empty if the list is no order. */
  readonly order: readonly string[];
}

/**
 * Reads the ballot in a review: the labels best first, as far as the reviewer ranked them.
 * Gives `[]` rather than guess, and never takes the order of mention, a quotation or a draft for a ballot.
 */
export function parseRanking(text: string, labels: readonly string[]): string[] {
  const read = itemReader(labels);
  const lines = ownLines(text).flatMap((line) => splitHeading(line, read));
  const lists = listsIn(lines, read, labels.length).map((list) => candidateOf(list, lines, labels));
  const own = lists.filter((list) => !isQuoted(list, labels));
  const meant = own.filter(({ leadIn }) => !cue.DRAFT.test(leadIn) && !isAboutOthers(leadIn, labels));
  const ballot = meant.findLast(({ heading }) => isHeading(heading)) ?? own.find((list) => isWholeReply(list, lines));
  if (!ballot || !isOrder(ballot, lines, labels) || reasonsContradict(ballot.items, ballot.order)) return [];

  const differs = ({ order }: Candidate): boolean => order.join() !== ballot.order.join();
  const asDefinite = cue.MARKER.test(ballot.heading) ? cue.MARKER : cue.RANKING;
  const earlier = meant.findLast((list) => list.end <= ballot.start && asDefinite.test(list.heading) && differs(list));
  if (earlier && !cue.CORRECTION.test(lines.slice(earlier.end, ballot.start).join("\n"))) return [];

  const closing = lines.slice(ballot.end);
  for (const list of lists.filter(({ start }) => start >= ballot.end)) {
    if (isQuoted(list, labels) || !differs(list)) closing.fill("", list.start - 1 - ballot.end, list.end - ballot.end);
    // Another order further on may be a change of mind, in whatever words it is introduced.
    else if (list.items.length > 1 && !isWalkThrough(list, labels)) return [];
  }
  return isHarmless(closing.join("\n"), ballot.order) ? [...ballot.order] : [];
}

function candidateOf(list: List, lines: readonly string[], labels: readonly string[]): Candidate {
  const before = lines.slice(Math.max(0, list.start - 4), list.start).map((line) => line.slice(-600));
  const isFenced = before.slice(-2).includes(FENCE);
  const above = before.filter((line) => line !== FENCE);
  // A table's titles, or a note in brackets, may stand between the heading and the items.
  const note = /^\s*[|(]/.test(above.at(-1) ?? "") ? (above.pop() ?? "") : "";
  const [sentence = "", title = ""] = ["", "", ...above].slice(-2).map((line) => line.split(/[.!?] /).at(-1));
  const heading = `${title} ${note.includes("|") ? "" : note}`;
  const leadIn = sentence.endsWith(":") || (isFenced && cue.QUOTATION.test(sentence)) ? sentence : "";

  const { items } = list;
  const isPlaced = items.every(({ place }) => place !== undefined);
  const order = orderOf(items, labels.length);
  const isReversed = cue.WORST_FIRST.test(heading) && items.at(-1)?.place !== 1;
  // Beside a label, a number may be a score. Under "worst to best", 1 may be either end.
  const isScored = items[0]?.style !== "numbered" && isPlaced && note.includes("|") && !/rank|place/i.test(note);
  const isDisowned = cue.NO_VOTE.test(sentence) && labelsIn(sentence, labels).length === 0;
  if (isScored || isDisowned || (isReversed && isPlaced)) return { ...list, heading, leadIn, order: [] };
  return { ...list, heading, leadIn, order: isReversed ? order.reverse() : order };
}

/** An answer is named as its source, as in "Assessment B ends with:". */
function isQuoted({ leadIn, heading }: Candidate, labels: readonly string[]): boolean {
  const lead = `${leadIn} ${heading}`;
  return cue.QUOTATION.test(lead) && labelsIn(lead, labels).length > 0 && !cue.OWN.test(lead);
}

function isAboutOthers(leadIn: string, labels: readonly string[]): boolean {
  return !cue.OWN.test(leadIn) && (cue.QUOTATION.test(leadIn) || labelsIn(leadIn, labels).length > 0);
}

/** It announces a ranking, and says nothing that is not understood. */
function isHeading(heading: string): boolean {
  const isOverall = cue.MARKER.test(heading) || !cue.CRITERION.test(heading);
  return cue.RANKING.test(heading) && isOverall && hasOnlyHeadingWords(heading.replace(cue.WORST_FIRST, ""));
}

function hasOnlyHeadingWords(text: string): boolean {
  const rest = text.replace(/^\W*\d+[.)]/, "").replaceAll(cue.BEST_FIRST, "");
  return (rest.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).every((word) => cue.HEADING_WORDS.has(word));
}

/** A reply that is nothing but a numbered list needs no heading. */
function isWholeReply({ items }: List, lines: readonly string[]): boolean {
  const isBare = items.every(({ style, remark }) => style === "numbered" && !remark);
  return isBare && lines.filter((line) => line !== FENCE).length <= items.length;
}

/** Remarks on each answer, in the order in which they were shown. */
function isWalkThrough({ items }: List, labels: readonly string[]): boolean {
  return items.every(({ label, remark }, index) => label === labels[index] && /[\p{L}\d]/u.test(remark));
}

/** The list ranks, and where it leaves an answer out, that is by choice. */
function isOrder(ballot: Candidate, lines: readonly string[], labels: readonly string[]): boolean {
  const { items, order, heading, leadIn, start, end } = ballot;
  const leftOut = labels.filter((label) => !order.includes(label));
  if (order.length === 0 || cue.TIE.test(leadIn)) return false;
  if (!isEnglish(leadIn) && !hasOnlyHeadingWords(leadIn)) return false;
  // With no places written, only the sequence says anything, and a remark could say otherwise.
  if (items.some(({ place }) => place === undefined)) {
    return leftOut.length === 0 && items.every(({ remark }) => !/[\p{L}\d\p{S}]/u.test(remark));
  }
  if (isWalkThrough(ballot, labels) && !(cue.MARKER.test(heading) && cue.ENGLISH.test(lines.join("\n")))) return false;
  // "Figure", a line break and "2. Assessment A does not" would pass for the last item of a short list.
  if (leftOut.length > 0 && items.some(({ remark }) => /^[\s'’]+\p{L}/u.test(remark))) return false;
  const names = (line: string): boolean => labelsIn(line, leftOut).length > 0;
  return (
    !lines.slice(start, end).some(names) && lines.slice(end).every((line) => !names(line) || cue.LEFT_OUT.test(line))
  );
}
