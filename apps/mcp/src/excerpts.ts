import { stringifyJson } from "@orchestra/core";

/** The characters of JSON in one result. Clients refuse or cut a result at about 25,000 tokens. */
export const ROOM = 40_000;

/** The most entries of a list that grows with an ensemble. */
export const MOST_ENTRIES = 100;

export const sizeOf = (value: unknown): number => stringifyJson(value)?.length ?? 0;

export const textOf = (value: unknown): string => (typeof value === "string" ? value : stringifyJson(value ?? null));

/** Up to `length` characters from an offset, ending on a whole one. */
export function sliceOf(text: string, offset: number, length: number): string {
  return text.slice(offset, offset + length).replace(/[\ud800-\udbff]$/, "");
}

/** The start of a text, which says so if there is more. */
export function excerptOf(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = sliceOf(text, 0, length);
  return `${start}… [${text.length - start.length} more characters]`;
}
