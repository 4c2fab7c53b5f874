import * as cue from "./cues.ts";
import { type Item, keyOf } from "./items.ts";

const SECOND_LABEL = /^\s*(?:[,/&=<>+]|\p{Ll}{1,3} )\s*(?:\w+ )?[A-Z]\b|^\W+[A-F][+-]?$/u;
const SCORE = /(\d+(?:\.\d+)?) ?(?:\/ ?\d|out of|%|points)|score\W*([\d.]+)|^\W*(\d+)\W*$/i;

/** The labels that a text names, in order. A lone "A" before a word is taken for the article. */
export function labelsIn(text: string, labels: readonly string[]): string[] {
  const words = text.replaceAll(/(?<=^|[.:!?-] )A (?!is|and|has|was)(?=[a-z])/g, "").match(/[a-z\d]+/gi) ?? [];
  return words.flatMap((word) => labels.find((label) => keyOf(label) === word) ?? []);
}

/** The cues are English, so they cannot vouch for other text. */
export const isEnglish = (text: string): boolean => cue.ENGLISH.test(text) && !/(?![a-z])\p{L}/iu.test(text);

/** An item's reason ties it with another, or puts it somewhere else. */
export function reasonsContradict(items: readonly Item[], order: readonly string[]): boolean {
  const remarks = order.map((ranked) => items.find(({ label }) => label === ranked)?.remark ?? "");
  const scores = remarks.map((remark) =>
    Number(SCORE.exec(remark)?.slice(1).join("") ?? remark.match(/[★⭐]/g)?.length),
  );
  return remarks.some(
    (remark, place) =>
      Number(scores[place]) > Number(scores[place - 1]) ||
      [SECOND_LABEL, cue.TIE, cue.CORRECTION].some((each) => each.test(remark)) ||
      clausesOf(remark).some((clause) => verdictsIn(clause, order, order[place]).includes(false)),
  );
}

/**
 * What follows a ballot leaves it standing. There are too many ways to take a ballot back to list them, so each clause
 * must be of a kind that does not.
 */
export function isHarmless(closing: string, order: readonly string[]): boolean {
  if (!/\p{L}/u.test(closing)) return true;
  const text = closing.replaceAll(cue.NO_SECOND_THOUGHT, "");
  const doubts = [cue.CORRECTION, cue.SECOND_THOUGHT, cue.NO_VOTE, cue.TIE];
  if (!isEnglish(closing) || doubts.some((each) => each.test(text))) return false;
  return clausesOf(closing).every((clause) => {
    const [first, second = Number.POSITIVE_INFINITY] = labelsIn(clause, order).map((label) => order.indexOf(label));
    const verdicts = verdictsIn(clause, order);
    if (verdicts.includes(false) || Number(first) > second) return false;
    if (verdicts.length > 0 || (first === 0 && cue.EXPLAINS.test(clause))) return true;
    return [cue.SIDE_REMARK, cue.LEFT_OUT].some((each) => each.test(clause));
  });
}

const clausesOf = (text: string): string[] =>
  text.split(/[.!?;](?:\s|$)|\n|\b(?:but|while|whereas|although)\b/).filter((clause) => /\p{L}/u.test(clause));

/** Whether each verdict agrees with the order. It is about the last label before it, or `subject`, or the next label. */
function verdictsIn(clause: string, order: readonly string[], subject?: string): boolean[] {
  const placesIn = (text: string): number[] => labelsIn(text, order).map((label) => order.indexOf(label));
  const judge = (verdict: RegExp, agrees: (place: number, other: number) => boolean): boolean[] => {
    const isComparison = verdict === cue.BETTER || verdict === cue.WORSE;
    const at = clause.search(verdict);
    if (at < 0) return [];
    const after = placesIn(clause.slice(at));
    const place = placesIn(clause.slice(0, at)).at(-1) ?? (subject ? order.indexOf(subject) : after.shift());
    return place === undefined || (isComparison && after.length === 0) ? [] : [agrees(place, after[0] ?? place)];
  };
  return [
    ...judge(cue.BEST, (place) => place === 0),
    ...judge(cue.WORST, (place) => place === order.length - 1),
    ...judge(cue.BETTER, (place, other) => place <= other),
    ...judge(cue.WORSE, (place, other) => place >= other),
  ];
}
