import { messageOf } from "@orchestra/core/report";
import { compile, type FormatCallback } from "html-to-text";
import { refusal } from "./document.ts";

/** A block that starts with a mark of Markdown, between this many line breaks. */
const block =
  (markOf: (tag: string) => string, lineBreaks: number): FormatCallback =>
  (element, walk, builder) => {
    const mark = markOf(element.name ?? "");
    builder.openBlock({ leadingLineBreaks: lineBreaks });
    walk(element.children, builder);
    const blockTransform = (text: string): string => text.trim() && mark + text.trim().replaceAll(/\s+/g, " ");
    builder.closeBlock({ trailingLineBreaks: lineBreaks, blockTransform });
  };

const cell: FormatCallback = (element, walk, builder) => {
  walk(element.children, builder);
  // A cell that spans columns would shift those after it under the wrong headers.
  builder.addInline(" | ".repeat(Math.min(100, Math.max(1, Number(element.attribs?.colspan) || 1))));
};

const image: FormatCallback = (element, _walk, builder) => {
  if (element.attribs?.alt) builder.addInline(`[Image: ${element.attribs.alt}]`);
};

const struck: FormatCallback = (element, walk, builder) => {
  builder.addInline("~~");
  walk(element.children, builder);
  builder.addInline("~~");
};

const as = (format: string, ...selectors: string[]) => selectors.map((selector) => ({ selector, format }));

const convert = compile({
  wordwrap: false,
  // By default it cuts a long input short, and leaves out what follows the body's end.
  limits: { maxInputLength: Number.POSITIVE_INFINITY },
  baseElements: { selectors: [] },
  formatters: {
    title: block((tag) => `${"#".repeat(Number(tag[1]))} `, 2),
    row: block(() => "| ", 1),
    cell,
    image,
    struck,
  },
  selectors: [
    ...as("title", "h1", "h2", "h3", "h4", "h5", "h6"),
    ...as("row", "tr"),
    ...as("cell", "td", "th"),
    ...as("image", "img"),
    ...as("struck", "s", "del", "strike"),
    ...as("block", "title", "dt", "dd", "caption", "figcaption", "summary", "address"),
    ...as("skip", "script", "style", "template", "svg"),
    { selector: "a", options: { hideLinkHrefIfSameAsText: true, noAnchorUrl: true } },
  ],
});

/** Headings, lists and tables are kept, as Markdown. */
export function htmlText(html: string, file: string): string {
  let text: string;
  try {
    text = convert(html).trim();
  } catch (cause) {
    throw refusal(`${file} cannot be read (${messageOf(cause)}). Save it as plain text, and give that.`, cause);
  }
  if (text) return text;
  throw refusal(`${file} holds no text. If it shows images, or a script draws it, print it to a PDF and give that.`);
}
