import { createHash } from "node:crypto";
import { asText } from "@orchestra/core/report";

/** A short name for a value's content. */
export const digestOf = (value: unknown): string =>
  createHash("sha256").update(asText(value)).digest("hex").slice(0, 12);
