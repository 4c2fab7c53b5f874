import { type Ratio, readFigure, spell } from "./ratio.ts";

/** Only this much before a text's last digit is read, so that a reply of any length takes linear time. */
const LONGEST_NUMBER = 1000;

// A hyphen after a word, a number or a bracket is a subtraction or a range. A currency sign may follow a minus.
const SIGN = String.raw`(?<sign>(?<![\p{LC}\p{N})\]%-])-(?:\\?\p{Sc})?)?`;
const BARE_DECIMALS = String.raw`(?<![\p{L}\p{N}.)\]])\.\d+`;
/** Digits with all that may join them. `readFigure` says what they mean. */
const FIGURE = String.raw`(?:(?:[1-9]\d{0,2}(?:[ ']\d{3}(?!\d))+|\d+)(?:[.,]\d+)*|${BARE_DECIMALS})`;
const EXPONENT = String.raw`(?:[eE]|\s?(?:[x×*·]|\\times|\\cdot)\s?10\^\{?)(?<exponent>[-+]?\d{1,3})(?![\p{L}\p{N}])\}?`;
const FRACTION = String.raw`(?:(?<whole>\d+) )?(?<above>${FIGURE}) ?/ ?(?<below>${FIGURE})`;
const NUMBER = `${SIGN}(?:${FRACTION}|(?<figure>${FIGURE})(?:${EXPONENT})?)`;

const EVERY_NUMBER = new RegExp(NUMBER, "gu");
const ONLY_NUMBER = new RegExp(String.raw`^[+\p{Sc}]?${NUMBER}$`, "u");

/** What makes the number after it a part of something else: a date, a time, a power, a root or a fraction. */
const PART_OF_MORE = /(?:\d[:/]|[\p{L})]\/|\^[{(]?|\}\{|√\(?|sqrt[{(]|\d'|\\[dt]?frac\{)$/u;
/** What multiplies the number before it. */
const FACTOR = /^ ?(?:\\pi(?![a-z])|π|[万萬億亿])/;
/** The 2 of m^2 is part of a unit. */
const UNIT_POWER = /(?<=\b(?:[kcdm]?m|s|ft|in|yd|mi|units?|meters|metres|feet|inches)\}?)\^\{?-?[123]\}?(?!\d)/g;
const LATEX_FRACTION = /\\[dt]?frac(?:\{\s*(-?)([\d.,]+)\s*\}|(\d))(?:\{\s*([\d.,]+)\s*\}|(\d))/g;
/** No number has two commas and no group of three. */
const LIST = /^\d\d?(?:,\d\d?){2,}$/;
const DIGIT = /[\p{Nd}¼-¾⅐-⅞]/u;

/** The last number in the text, spelt in one way: `$1,200.50` is `1200.5`. One that could be read in two ways is none. */
export function lastNumber(text: string): string | undefined {
  let end = text.length;
  while (end > 0 && !DIGIT.test(text.charAt(end - 1))) end--;
  const tail = inAscii(text.slice(Math.max(0, end - LONGEST_NUMBER), end + 6)).replaceAll(UNIT_POWER, "");
  const last = [...tail.matchAll(EVERY_NUMBER)].at(-1);
  if (last && LIST.test(last[0])) return lastNumber(last[0].slice(last[0].lastIndexOf(",")));
  if (!last || last[0].length >= LONGEST_NUMBER / 2) return undefined;
  const [before, after] = [tail.slice(0, last.index), tail.slice(last.index + last[0].length)];
  const isPair = /[([]$/.test(before) && /^\d+,\d\d?$/.test(last[0]) && /^[)\]]/.test(after);
  return isPair || PART_OF_MORE.test(before.slice(-10)) || FACTOR.test(after) ? undefined : valueOfMatch(last);
}

/** The number that the whole text is, if it is one. A leading zero marks a code, such as 02134. */
export function soleNumber(text: string): string | undefined {
  const isCandidate = text.length < LONGEST_NUMBER / 2 && !/^0\d/.test(text) && DIGIT.test(text);
  const match = isCandidate ? ONLY_NUMBER.exec(inAscii(text).trim()) : null;
  return match ? valueOfMatch(match) : undefined;
}

/** Respells the digits and signs of other scripts, and of LaTeX. */
function inAscii(text: string): string {
  return text
    .replaceAll(/(?![0-9])\p{Nd}/gu, digitOf)
    .replaceAll(/\\!/g, "")
    .replaceAll(/\{,\}|٬|(?<=\d)，(?=\d{3}(?!\d))/g, ",")
    .replaceAll(/\\[, ]|\p{Zs}/gu, " ")
    .replaceAll(/[．٫]/g, ".")
    .replaceAll(/[−－]|(?<![\p{L}\p{N}])–(?=\d)/gu, "-")
    .replaceAll(/(?<=\d)_(?=\d{3}(?!\d))/g, ",")
    .replaceAll(/(?<=\d) ?\\over ?(?=\d)/g, "/")
    .replaceAll("’", "'")
    .replaceAll(/(\d ?)?([¼-¾⅐-⅞])/g, (_, whole, part: string) => mixed(whole, part.normalize("NFKC")))
    .replaceAll(/[⁄／]/g, "/")
    .replaceAll(/(?<=\d)(?=\\[dt]?frac)/g, " ")
    .replaceAll(LATEX_FRACTION, "$1$2$3/$4$5")
    .replaceAll(/(?<=\d)[⁻⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize("NFKC").replace("−", "-")}`);
}

const mixed = (whole: string | undefined, part: string): string => (whole ? `${whole.trim()} ${part}` : part);

/** Unicode has each script's digits in a row from 0 to 9. */
function digitOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function valueOfMatch({ groups = {} }: RegExpExecArray): string | undefined {
  const { sign, whole, above, below = "", figure = "", exponent = "0" } = groups;
  const size = above === undefined ? readFigure(figure, Number(exponent)) : fractionOf(whole, above, below);
  const spelt = size && spell(size);
  return spelt && sign && spelt !== "0" ? `-${spelt}` : spelt;
}

function fractionOf(whole: string | undefined, above: string, below: string): Ratio | undefined {
  const [a, b] = [readFigure(above), readFigure(below)];
  if (!a || !b || b.above === 0n) return undefined;
  const part = { above: a.above * b.below, below: a.below * b.above };
  if (whole === undefined) return part;
  return part.above < part.below ? { ...part, above: BigInt(whole) * part.below + part.above } : undefined;
}
