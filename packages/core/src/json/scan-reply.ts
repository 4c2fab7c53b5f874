import { readValue } from "./read-value.ts";

/** A stretch of a reply that sets out to be an object or an array. */
export interface Candidate {
  readonly source: string;
  /** `undefined` if the source is not JSON. */
  readonly value: unknown;
  /** A little of the text on each side. The ends of the reply count as line breaks. */
  readonly before: string;
  readonly after: string;
}

const CONTEXT = 100;
/** No answer is among this many, and each invalid one costs an exception. */
const MAX_CANDIDATES = 10_000;

const LANDMARK = new RegExp(
  [
    /<(?<slash>\/?)(?<tag>think|thinking|thought|reasoning|scratchpad)>/,
    // Source code, unless it opens with a bracket: models also put plain JSON under `js` or `python`.
    /(?<code>```(?!json|te?xt|markdown|md)[\w+#-]+[ \t\r]*\n(?!\s*[{[]))/,
    /"[{[]"(?!\w)/,
    // These are wider than JSON, so that an invalid value is passed over whole and nothing inside it is picked.
    /(?<object>\{(?=\s*(?:["'“}/#]|\\[n"]|\.\.\.|[\w$-]+\s*:|$)))/,
    /(?<array>\[(?=\s*(?:["'“{[\]\d-]|\/[/*]|\.\.\.|(?:true|false|null|none|nan)\b|[a-z]{1,4}\s*$|$)))/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gi",
);

/**
 * Lists the candidates outside reasoning and source code, in one pass. `rest` follows the last of them, or the
 * model's reasoning. Returns `undefined` if the reply is cut off or has too many.
 */
export function scanReply(reply: string): { candidates: readonly Candidate[]; rest: string } | undefined {
  const text = `\n${reply}\n`;
  const landmarks = new RegExp(LANDMARK);
  let candidates: Candidate[] = [];
  let proseStart = 0;
  let reasoning: string | undefined;

  for (let match = landmarks.exec(text); match; match = landmarks.exec(text)) {
    const { slash, tag, code, object, array } = match.groups ?? {};
    if (reasoning) {
      if (slash && tag === reasoning) reasoning = undefined;
      proseStart = landmarks.lastIndex;
    } else if (tag) {
      // Some chat templates put the opening tag in the prompt, so a lone closing tag ends reasoning too.
      if (slash) candidates = [];
      else reasoning = tag;
      proseStart = landmarks.lastIndex;
    } else if (code) {
      const closing = text.indexOf("```", landmarks.lastIndex);
      if (closing < 0) return undefined;
      landmarks.lastIndex = closing + 3;
    } else if (object || array) {
      const { end, value } = readValue(text, match.index) ?? {};
      if (end === undefined || candidates.length === MAX_CANDIDATES) return undefined;
      const before = text.slice(Math.max(0, match.index - CONTEXT), match.index);
      candidates.push({ source: text.slice(match.index, end), value, before, after: text.slice(end, end + CONTEXT) });
      proseStart = landmarks.lastIndex = end;
    }
  }
  return reasoning ? undefined : { candidates, rest: text.slice(proseStart) };
}
