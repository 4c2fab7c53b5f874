/** Invisible, and ends the word before it. */
const ZERO_WIDTH_SPACE = "\u200b";

/** GitHub finds mentions, references and addresses in the rendered text, where a backslash is already gone. */
const LINKED = /@|#(?=\d)|:(?=\/\/)|www(?=\.)|\bGH(?=-\d)/gi;

/**
 * Text as one line of Markdown that shows it as it is. It holds no HTML, image, link or formatting, mentions nobody, and
 * stays inside its list item or table cell.
 */
export function escapeMarkdown(text: string): string {
  return text
    .replaceAll(/\s+/g, " ")
    .trim()
    .replaceAll(LINKED, `$&${ZERO_WIDTH_SPACE}`)
    .replaceAll(/[\\`*_~<>[\]()|&!#$]|^[-+=]|(?<=^\d{1,9})\.(?= |$)/g, "\\$&");
}
