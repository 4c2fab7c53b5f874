/** One item of a list. Only the label that it starts with counts, never one in its reason. */
export interface Item {
  /** `undefined` if it starts with no label that was shown. */
  readonly label: string | undefined;
  /** The word before the label's letter, such as "assessment" or a translation of it. */
  readonly noun: string;
  /** The place that is written, if any. */
  readonly place: number | undefined;
  readonly style: "numbered" | "bullet" | "plain";
  /** What it says besides its label and place. */
  readonly remark: string;
}

export type ItemReader = (line: string) => Item | undefined;

/** How much of a line is read as an item. It bounds the work on a reply that has run away. */
const MAX_ITEM_LENGTH = 600;
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const PLACE = String.raw`(?:rank(?:ed)?|place|position|no\.)?[\s:]{0,9}(\d+(?:st|nd|rd|th)?|${ORDINALS.join("|")}|best|middle|worst)(?: place| best)?`;
const PLACE_BEFORE = new RegExp(String.raw`^\(?${PLACE}(?![\p{L}\d])[^\p{L}\d]*`, "iu");
const PLACE_AFTER = new RegExp(String.raw`^[^\p{L}\d]{0,40}${PLACE}\s*(?:$|[|):;]|[.,](?!\d)|[-–—] )`, "iu");
const BULLET = /^(?:[-+•|]|\p{Extended_Pictographic})\s*/u;
const LABEL = /^(?:(?:the )?(\p{L}+)[ :]+|(\p{Script=Han}+))?[([<]?([a-z]{1,2}|\d+)[)\]>]?(?![a-z\d])/iu;
const NOUN = /^(?:assessment|response|answer|option|candidate)$/i;

/** Labels are told apart by their last word, so "Response B" and a lone "B" both mean "Assessment B". */
export const keyOf = (label: string): string => label.split(" ").at(-1) ?? label;

export function itemReader(labels: readonly string[]): ItemReader {
  const byKey = new Map(labels.map((label) => [keyOf(label).toUpperCase(), label]));
  const longestFirst = labels.toSorted((a, b) => b.length - a.length);
  const placeOf = (word = ""): number | undefined =>
    ({ best: 1, middle: (labels.length + 1) / 2, worst: labels.length })[word.toLowerCase()] ??
    (Number.parseInt(word, 10) || ORDINALS.indexOf(word.toLowerCase()) + 1 || undefined);

  function readLabel(text: string): Pick<Item, "label" | "noun" | "remark"> | undefined {
    const spelt = longestFirst.find(
      (label) => text.toLowerCase().startsWith(label.toLowerCase()) && !/[a-z\d]/i.test(text[label.length] ?? ""),
    );
    if (spelt) return { label: spelt, noun: "", remark: text.slice(spelt.length) };
    const [whole = "", word, han, key = ""] = LABEL.exec(text) ?? [];
    const [noun, remark] = [word ?? han ?? "", text.slice(whole.length)];
    // "A thorough answer" starts with an article, not a label.
    const isLabel = NOUN.test(noun) || (/^[A-Z]+$/.test(key) && !/^(?:\s+[\p{L}\d]|-\p{L})/u.test(remark));
    if (!whole || !isLabel) return undefined;
    return { label: byKey.get(key.toUpperCase()), noun: NOUN.test(noun) ? "" : noun.toLowerCase(), remark };
  }

  return (whole) => {
    const line = whole.trim().slice(0, MAX_ITEM_LENGTH);
    const text = line.replace(BULLET, "");
    const before = PLACE_BEFORE.exec(text);
    const named = readLabel(text.slice(before?.[0].length));
    if (before) {
      if (!named && !/^\d+[.)]/.test(text)) return undefined;
      return { label: undefined, noun: "", remark: "", ...named, place: placeOf(before[1]), style: "numbered" };
    }
    // With no place written, a sentence about an answer is only prose.
    if (!named || /^\s+\p{L}/u.test(named.remark)) return undefined;
    const place = placeOf(PLACE_AFTER.exec(named.remark)?.[1]);
    return { ...named, place, style: text === line ? "plain" : "bullet", remark: place ? "" : named.remark };
  };
}

/** The labels by their places, or `[]` if the items repeat a label or a place, or leave a gap. */
export function orderOf(items: readonly Item[], size: number): string[] {
  // Markdown lets every item be numbered 1.
  const isCounted = items.every(({ place, style }) => place === undefined || (place === 1 && style === "numbered"));
  const sorted = isCounted ? items : items.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0));
  if (!isCounted && sorted.some(({ place }, index) => place !== index + 1)) return [];
  // "Unlike B" starts as "Evaluación B" does, but a translation is the same in every item.
  if (items.some(({ noun }) => noun !== items[0]?.noun) || (items[0]?.noun && items.length < size)) return [];
  const labels = sorted.flatMap(({ label }, index) => (label === undefined && index >= size ? [] : [label]));
  const known = labels.filter((label) => label !== undefined);
  return new Set(known).size === labels.length ? known : [];
}
