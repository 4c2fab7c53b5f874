// Models write LaTeX in JSON with single backslashes. `"\frac"` is then valid JSON, for a form feed and "rac".

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "y");

/** What follows the backslash in a command that is no likely start of a line or a cell. */
const COMMAND = anyOf(
  // A model has no use for a backspace, a form feed or a lone carriage return before a word.
  /[bfr][a-z]|r(?:Vert|Brace)/,
  /t(?:imes|heta|ilde|riangle[a-z]*|herefore|frac|binom|hinspace|hick[a-z]+|woheadrightarrow|iny)(?![A-Za-z])/,
  /text(?:bf|it|rm|tt|sf|style|color|degree|backslash|width)(?![A-Za-z])|t(?:ext[a-z]{0,12}|ag)(?= ?\{)/,
  /n(?:abla|eq(?!\w* ?[=:.(])|otin|[lg]eq(?:slant)?|gtr|su[bp]seteq|ewline|onumber|ewcommand|oindent)(?![A-Za-z])/,
  /n(?:[ew]arrow|(?:[Ll]eft|[Rr]ight|[Ll]eftright)arrow|[vV][dD]ash|olimits|ormalsize|ewpage)(?![A-Za-z])/,
);

/** These are also a tab or a line break before a short word, so they count only where a formula has them. */
const SHORT_COMMAND = anyOf(
  /(?<=[ $({=^_+*/\d-]\\)t(?:o|anh?|au|op)(?![A-Za-z])/,
  /(?<="\\)t(?:anh?|au)(?![A-Za-z])/,
  /(?<=(?:[^ .:,;] |\$)\\)n(?:u|e|eg|ot|mid|exists)(?![A-Za-z.:)]| =)/,
  /n(?:u|e)[$}]/,
  /(?<="\\)(?:nu|ne|neg|nmid|to|top)"/,
);

/** `$…$` as a formula has it, and not as two prices or two variables of a shell do. */
const INLINE_FORMULA = /(?<=[ "(])\$(?![ $])[^$"]{1,200}(?<![ =(/]|\\[nt])\$(?=[ ".,;:?)]|\\n)/g;
/** A model that writes this doubles its backslashes, so its single ones are JSON's. */
const DOUBLED = /\\\\[A-Za-z]/;

const isAt = (pattern: RegExp, text: string, at: number): boolean =>
  Object.assign(pattern, { lastIndex: at }).test(text);

/** Doubles each backslash of a JSON text that starts a LaTeX command and would be read as a control character. */
export function escapeLatex(json: string): string {
  const text = json.replaceAll(INLINE_FORMULA, (formula) =>
    DOUBLED.test(formula) || /^\$[\d.,]+[ \\]/.test(formula) ? formula : formula.replaceAll(/\\[nt][a-z]/g, "\\$&"),
  );
  const startsCommand = (at: number): boolean =>
    [COMMAND, SHORT_COMMAND].some((pattern) => isAt(pattern, text, at + 1));
  return text.replaceAll(/\\[\\bfnrt]/g, (pair, at: number) =>
    pair !== "\\\\" && startsCommand(at) ? `\\${pair}` : pair,
  );
}
