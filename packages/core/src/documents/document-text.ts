import { is, refuseFaults } from "../options/rules.ts";
import { escapeTags, quoted, unescapeTags } from "./tags.ts";

/** A file's text, or that of one of its pages. */
export interface DocumentText {
  /** The name by which answers cite it. */
  readonly file: string;
  /** From 1, if the file has pages. */
  readonly page?: number;
  /** Plain text or Markdown. */
  readonly text: string;
}

const DOCUMENTS = is.listOf(
  is.objectWith<DocumentText>({ file: is.string, page: is.wholeNumber(1), text: is.string }, ["file", "text"]),
);

/** One input that holds a question and documents, each under its file and page. A `split` takes it apart again. */
export function documentsInput(documents: readonly DocumentText[], question = ""): string {
  refuseFaults("documentsInput()", [...DOCUMENTS(documents, "documents"), ...is.string(question, "the question")]);
  const sections = documents.map(({ file, page, text }) => {
    return `<document file=${quoted(file)}${page ? ` page="${page}"` : ""}>\n${escapeTags(text)}\n</document>`;
  });
  return (question.trim() ? [escapeTags(question), ...sections] : sections).join("\n\n");
}

const OPENING =
  /^<document file=("(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\bfnrt]|\\u[\da-f]{4}){0,4096}")(?: page="(\d{1,9})")?>\n/u;
const CLOSING = "\n</document>";

/** Undoes `documentsInput`. Any other text, even one that quotes such tags, gives `undefined`. */
export function parseDocuments(input: string): { question: string; documents: DocumentText[] } | undefined {
  const whole = input.trimEnd();
  if (!whole.endsWith(CLOSING)) return undefined;
  const [question = "", ...sections] = `\n\n${whole}`.split(/\n\n(?=<document file=")/);
  const documents: DocumentText[] = [];
  for (const section of sections) {
    const [opening, file = "", page] = OPENING.exec(section) ?? [];
    if (!opening || !section.endsWith(CLOSING)) return undefined;
    const text = unescapeTags(section.slice(opening.length, -CLOSING.length));
    documents.push({ file: JSON.parse(file), ...(page && { page: Number(page) }), text });
  }
  return documents.length > 0 ? { question: unescapeTags(question.slice(2)), documents } : undefined;
}

/** What an input holds besides the text that a `split` cuts up. */
export const questionIn = (input: unknown): string =>
  (typeof input === "string" && parseDocuments(input)?.question) || "";
