import type { Report } from "../read/fault-list.ts";

const SPREADSHEET_ERROR = /^(#(DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|ERROR!)|Err:\d{3})$/;
const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
/** A cell that was taken for a date: `4-Mar`, `Mar-04`, `04. Mrz`, `3月4日`. */
const SPREADSHEET_DATE = new RegExp(
  String.raw`^(\d\d?-${MONTH}(-\d{2,4})?|${MONTH}-\d\d|\d\d\. \p{L}{3}|\d\d?月\d\d?日)$`,
  "iu",
);
const ROUNDED = /^\d[.,]\d+E\+\d\d$/;

interface CaseCells {
  readonly line: number;
  readonly input: string;
  readonly expected: string;
  readonly delimiter: string | undefined;
}

/** Reports what a spreadsheet may have done to a case, and says whether the case is of no use. */
export function isDamaged({ line, input, expected, delimiter }: CaseCells, report: Report): boolean {
  const broken = [input, expected].find((cell) => SPREADSHEET_ERROR.test(cell));
  if (broken) {
    report(line, `${broken} is a spreadsheet's error, not a value`, "mend that cell's formula and save again");
    return true;
  }
  // Spreadsheets separate with semicolons where the comma is the decimal mark.
  if (delimiter === ";" && /^-?[1-9]\d{0,2}[.,]\d{3}$/.test(expected)) {
    const reading = `"${expected}" is read as in English, where a comma groups thousands and a point starts decimals`;
    report(line, reading, "if that is wrong, rewrite such numbers", "warning");
  }
  if (SPREADSHEET_DATE.test(expected) || ROUNDED.test(expected)) {
    const message = `"${expected}" may be what a spreadsheet made of something else, such as 3/4 or a long number`;
    report(line, message, "if so, format the column as text and type such cells again", "warning");
  }
  return false;
}
