import { isRecord } from "../json/is-record.ts";
import type { Part } from "../model/model.ts";

export function isPart(value: unknown): value is Part {
  if (!isRecord(value)) return false;
  const { type, text, mediaType, name, data, pages } = value;
  if (type === "text") return typeof text === "string";
  if (typeof data !== "string") return false;
  if (type === "image") return typeof mediaType === "string";
  return type === "pdf" && typeof name === "string" && Number.isInteger(pages) && (pages as number) > 0;
}

/** The image or PDF in a fan-out's item. It holds its own bytes: a path would let a model or a table name any file. */
export const attachmentOf = (item: unknown): Part | undefined =>
  isRecord(item) && isPart(item.attachment) && item.attachment.type !== "text" ? item.attachment : undefined;

/** What is left to be written into a message. */
export const withoutAttachment = (item: unknown): unknown =>
  attachmentOf(item) ? { ...(item as object), attachment: undefined } : item;
