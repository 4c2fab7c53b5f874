// XML cannot hold control characters, so a workbook spells them `_x001B_`, and such a text itself `_x005F_x001B_`.

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\r": "&#13;",
};
const SPECIAL = /[&<>"\ufffe\uffff\p{Cs}]|[^\P{Cc}\t\n\x7f-\x9f]|_(?=x[\da-fA-F]{4})/gu;

export const escapeXml = (text: string): string =>
  text.replaceAll(
    SPECIAL,
    (found) => ENTITIES[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );

export const unescapeText = (text: string): string =>
  text.includes("_x")
    ? text.replaceAll(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    : text;
