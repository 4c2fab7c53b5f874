import { type AnswerRule, extractJson } from "@orchestra/core";
import { answerPicker, canonicalText, canonicalValue, sameAnswer } from "@orchestra/core/internal";
import { asText } from "@orchestra/core/report";
import { type InvalidExpected, isBlank, type Scorer } from "./scorer.ts";

/** How an answer is compared with the expected one. */
export type MatchRule = "exact" | "contains" | Exclude<AnswerRule, "text">;

/** A scorer that compares the answer with the expected value, or with each of a list of them, and runs nothing. */
export function matchScorer(rule: MatchRule): Scorer {
  const { name, mark, faultOf } = singleMatchScorer(rule);
  // An answer that is the whole list is right too, where the rule can compare lists.
  const takesLists = rule === "exact" || typeof rule === "object";
  const acceptedFor = (expected: unknown): unknown[] => {
    const list = asData(expected);
    if (!Array.isArray(list) || list.length === 0) return [expected];
    return [...list.filter((each) => !isBlank(each)), ...(takesLists ? [list] : [])];
  };
  return {
    name,
    ...(rule !== "contains" && { rule: rule === "exact" ? "text" : rule }),
    mark(answered) {
      const marks = acceptedFor(answered.expected).map((expected) => mark({ ...answered, expected }, undefined));
      return marks.find(({ correct }) => correct) ?? marks[0] ?? { correct: false };
    },
    faultOf: faultOf && ((expected) => acceptedFor(expected).map(faultOf).find(Boolean)),
  };
}

function singleMatchScorer(rule: MatchRule): Scorer {
  if (rule === "contains") {
    return { name: rule, mark: ({ answer, expected }) => ({ correct: contains(asText(answer), asText(expected)) }) };
  }
  const pick = answerPicker(rule === "exact" ? "text" : rule);
  if (rule === "exact") {
    const whole: typeof pick = (value) => pick(asData(value));
    return comparing(rule, whole, whole);
  }
  if (rule === "last_number") return { ...comparing(rule, pick, pick), faultOf: faultOfNumber };
  if (rule === "choice") return { ...comparing(rule, pick, pick), faultOf: faultOfChoice };
  const bare: typeof pick = (expected) => canonicalValue(asData(expected));
  if ("pattern" in rule) return comparing(`pattern:${rule.pattern}`, pick, bare);
  return comparing(`field:${rule.field}`, pick, (expected) => pick(expected) ?? bare(expected));
}

type Picker = ReturnType<typeof answerPicker>;

function comparing(name: string, fromAnswer: Picker, fromExpected: Picker): Scorer {
  return {
    name,
    mark({ answer, expected }) {
      const picked = fromAnswer(answer);
      if (picked === undefined) return { correct: false, reason: `the reply has no answer by ${name}` };
      return { correct: sameAnswer(picked, fromExpected(expected)), picked };
    },
  };
}

/** A CSV cell, like a reply, holds an object or an array as text. */
function asData(value: unknown): unknown {
  return (typeof value === "string" && /^\s*[[{].*[\]}]\s*$/s.test(value) && extractJson(value)) || value;
}

function faultOfChoice(expected: unknown): InvalidExpected | undefined {
  if (answerPicker("choice")(expected) !== undefined) return undefined;
  const message = `expected is ${JSON.stringify(asText(expected).slice(0, 40))}, which is no option's letter`;
  return { message, remedy: 'write one letter, such as C, or a list of accepted ones, such as ["B", "C"]' };
}

const MONTH =
  "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)";
const DATE_FORMS = [
  // Joined to its numbers, a short word is a month in some language.
  String.raw`\d{1,4}([-/]|\. ?)\p{L}{3,5}\.?([-/. ]\d{1,4})?`,
  String.raw`\p{L}{3,5}\.?[-/]\d{1,4}([-/]\d{2,4})?`,
  String.raw`(\p{L}+, )?(\d\d? ${MONTH}|${MONTH} \d\d?)(,? ?\d{2,4})?`,
  String.raw`(\d{4}[年년] ?)?\d\d?[月월] ?\d\d?[日일]`,
];
const DATE = new RegExp(`^(${DATE_FORMS.join("|")})$`, "iu");

function faultOfNumber(expected: unknown): InvalidExpected | undefined {
  const text = asText(expected).trim();
  const shown = JSON.stringify(text.slice(0, 40));
  const number = answerPicker("last_number")(text);
  if (DATE.test(text)) {
    const remedy = "write one number; a spreadsheet makes a date of 3/4 or 3-4 unless the column is formatted as text";
    return { message: `expected is ${shown}, which looks like a date`, remedy };
  }
  if (number === undefined) {
    const what = /\p{N}/u.test(text) ? "does not end in one clear number" : "has no number";
    return { message: `expected is ${shown}, which ${what}`, remedy: "correct it, or score in another way" };
  }
  // A worked solution or a unit may go with the number. A bare (5) or 5- may be an accountant's -5.
  const bare = text.replaceAll(/^\p{Sc}\s*|\s*[\p{Sc}%]$/gu, "").replace(/^0+(?=\d)/, "");
  if (/[\p{L}#=]/u.test(text) || canonicalValue(bare) === number) return undefined;
  const remedy = "write one number, with a point before any decimals, such as -1234.5";
  return { message: `expected is ${shown}, which would be read as ${number}`, remedy };
}

/** Scripts that are written without spaces have no edges of words to respect. */
const IN_WORD = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}]`;
const NUMBER_GOES_ON = String.raw`(?<=\d)(?=[.,]\d)|(?<=\d[.,]|(?<!\S)-)(?=\d)`;
const NO_EDGE = new RegExp(`(?<=${IN_WORD})(?=${IN_WORD})|${NUMBER_GOES_ON}`, "uy");

/** As whole words and numbers: "no" is not in "not", nor 8 in 18, 8.5 or -8. */
function contains(answer: string, expected: string): boolean {
  const [text, sought] = [canonicalText(answer), canonicalText(expected)];
  const isEdge = (at: number): boolean => !Object.assign(NO_EDGE, { lastIndex: at }).test(text);
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + 1)) {
    if (isEdge(at) && isEdge(at + sought.length)) return true;
  }
  return false;
}
