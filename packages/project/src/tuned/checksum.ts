import { createHash } from "node:crypto";

/** What stands for the checksum in the text that it is taken of. */
export const NO_CHECKSUM = "sha256-000000000000";

const CHECKSUM = /(?<=\bchecksum: "?)sha256-[0-9a-f]{12}(?![\s\S]*\bchecksum: "?sha256-)/;

export const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 12);

/** The text with its own checksum, in place of the one that it has. */
export const withChecksum = (text: string): string =>
  text.replace(CHECKSUM, `sha256-${digestOf(text.replace(CHECKSUM, NO_CHECKSUM))}`);

/** Whether `tune` wrote this text, and nobody has edited it since. It must have plain line ends. */
export const isAsWritten = (text: string): boolean => CHECKSUM.test(text) && withChecksum(text) === text;
