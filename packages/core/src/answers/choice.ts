/** Only this much of each end of a reply is read, so that any length takes little time. */
const MOST_READ = 4000;

const LETTER = String.raw`(?<letter>[A-Z](?![\p{L}\p{N}'’+#-]|\.\p{L})|[a-z](?=[)\]]|\.?\s*$))`;
const NAMED = String.raw`(?:(?:[Oo]ption|[Cc]hoice|[Ll]etter) )?[([]? ?${LETTER}[)\]]?`;

const anyCase = (words: string): string => words.replaceAll(/[a-z]/g, (small) => `[${small}${small.toUpperCase()}]`);

const NOUN = anyCase(
  "answer|(?:correct|right|best|my|final) (?:option|choice)|antwort|réponse|respuesta|resposta|risposta",
);
const LINK = anyCase(" (?:is|would be|must be|should be|ist|lautet|est|es|é|è)(?: therefore| thus| clearly)?");
const PICKS = String.raw`\bI(?:'d|'ll| would| will)? (?:choose|pick|select|go with)`;
const IS_RIGHT = String.raw` is (?:the )?(?:(?:correct|right|best)(?: answer| option| choice| one)?|answer)(?! (?:only|if|but)\b)\b`;

/** The ways in which a reply says which letter it settles on. */
const STATEMENTS = [
  String.raw`(?:(?:${NOUN})(?:${LINK}:?| ?[:=])|答案(?:[是为為]|[:：]){1,2}|${PICKS}|\\boxed)\s*${NAMED}`,
  String.raw`(?<![\p{L}\p{N}])${NAMED}${IS_RIGHT}`,
].map((source) => new RegExp(source, "gu"));

/** "It is B" may be said of anything, so after a statement it counts only as a correction. */
const REMARK = new RegExp(String.raw`\b[Ii]t(?:'s| is| must be)\s*${NAMED}`, "gu");
const CORRECTION = /\b(?:wait|no|actually|sorry|correction)[ ,.:!—-]+$/i;

const ALONE = new RegExp(`^${NAMED}[.!]?$`, "u");
/** A line such as `C) Paris`. */
const LABELLED =
  /^ *(?:(?:Option|Choice) )?\(?([A-Z])(?:\)(?! (?:is|was|seems|looks|would|may|might|could|or|and)\b)|[.:] )/gm;

const DOUBTED = /\b(?:if|whether|unless|not|nor|suppose|assume)(?: the)? $|\b[A-Z]\)? (?:or|and) $/i;
const DISOWNED = /(?:\b(?:wrong|incorrect|tempting)|(?:n['’]t|\bnot) (?:think|believe|say|mean)(?: that)?(?: the)?) $/i;
const ANOTHER_FOLLOWS =
  /^(?:\?|,? ?(?:or|and|\/|,)(?: maybe| possibly| perhaps)? ?\(?[A-Z](?![\p{L}'’]| (?!or|and)\p{Ll}))/u;
/** "A" and "I" are words too. */
const WORD_GOES_ON = /^ (?!because|since|as\b|is\b)\p{Ll}/u;

/** The letter of a multiple-choice question that a reply settles on, as a capital. One that it only mentions is none. */
export function choiceIn(reply: string): string | undefined {
  const ends = reply.length > 2 * MOST_READ ? `${reply.slice(0, MOST_READ)}\n…\n${reply.slice(-MOST_READ)}` : reply;
  const text = undecorated(ends);
  const lines = text.split("\n");
  const alone = (line = ""): string | undefined => ALONE.exec(line.trim())?.groups?.letter?.toUpperCase();
  const isList = lines.filter((line) => alone(line)).length > 1;
  if (!isList && alone(lines.at(-1))) return alone(lines.at(-1));

  const lastOf = (patterns: readonly RegExp[]): RegExpExecArray | undefined =>
    patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .filter((match) => !isAside(match, text))
      .sort((a, b) => a.index - b.index)
      .at(-1);
  const [stated, remark] = [lastOf(STATEMENTS), lastOf([REMARK])];
  const corrects = stated && remark && CORRECTION.test(text.slice(stated.index, remark.index));
  const last = corrects ? remark : (stated ?? remark);
  if (last) return ANOTHER_FOLLOWS.test(afterOf(last, text)) ? undefined : last.groups?.letter?.toUpperCase();

  const [first, ...others] = text.matchAll(LABELLED);
  if (first?.index === 0 && others.length === 0) return first[1];
  return isList ? undefined : alone(lines[0]);
}

/** Without Markdown, quotes and LaTeX, but for `\boxed`. Emphasis on one letter becomes brackets. */
function undecorated(text: string): string {
  return text
    .normalize("NFKC")
    .replaceAll(/\\(?:text|math)[a-z]*|\\[()[\]]/g, "")
    .replaceAll(/[*_`$"“”{]([A-Za-z])[*_`$"“”}]/g, "($1)")
    .replaceAll(/[*_`$"“”{}]|^#+/gm, "")
    .replaceAll(/[ \t\r]+/g, " ")
    .replaceAll("。", ".")
    .trim();
}

const afterOf = (match: RegExpExecArray, text: string): string =>
  text.slice(match.index + match[0].length).slice(0, 30);

function isAside(match: RegExpExecArray, text: string): boolean {
  const before = text.slice(Math.max(0, match.index - 30), match.index);
  if (DOUBTED.test(before) || DISOWNED.test(before)) return true;
  return /[AI]$/.test(match[0]) && WORD_GOES_ON.test(afterOf(match, text));
}
