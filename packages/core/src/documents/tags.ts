// Only a <document> or <piece> tag names a source, so text that holds one could pass itself off as another file's.

const TO_ESCAPE = /<(?=\/?(?:document|piece)(?![\w-]))|&(?=(?:amp;)*lt;\/?(?:document|piece)(?![\w-]))/gi;
const ESCAPED = /&lt;(?=\/?(?:document|piece)(?![\w-]))|&amp;(?=(?:amp;)*lt;\/?(?:document|piece)(?![\w-]))/gi;

export const escapeTags = (text: string): string =>
  text.replaceAll(TO_ESCAPE, (mark) => (mark === "<" ? "&lt;" : "&amp;"));

export const unescapeTags = (text: string): string =>
  text.replaceAll(ESCAPED, (mark) => (mark.length === 4 ? "<" : "&"));

/** A JSON string that cannot open a tag. */
export const quoted = (text: string): string => JSON.stringify(text).replaceAll("<", "\\u003c");
