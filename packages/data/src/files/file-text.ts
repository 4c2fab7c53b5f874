import { decodeText, readBytes, type SizeLimit, withPlainLineEnds } from "@orchestra/core/internal/node";

/** What a model is given for a folder's file. It throws for one that has no text to give. */
export async function fileText(path: string, name: string, limit: SizeLimit): Promise<string> {
  return withPlainLineEnds(decodeText(readBytes(path, limit), name));
}
