import { basename, extname, resolve } from "node:path";
import type { Part } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import {
  decodeText,
  MEGABYTE,
  readBytes,
  readText,
  refuseDocument,
  tooLarge,
  withPlainLineEnds,
} from "@orchestra/core/internal/node";
import type { Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";

const IMAGE_TYPES: Readonly<Record<string, string>> = {
  ".gif": "image/gif",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".webp": "image/webp",
};

/** Reads and trims piped input, and stops as soon as it passes `limits.input_mb`. */
export async function readInputStream(project: Project, stream: AsyncIterable<Uint8Array>): Promise<string> {
  const { settings } = project;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > settings.input.mb * MEGABYTE) throw tooLarge("The input", settings.input);
    chunks.push(chunk);
  }
  return withPlainLineEnds(decodeText(Buffer.concat(chunks), "The input")).trim();
}

/** Reads one plain text file, such as a prompt. `readFiles` reads documents too. */
export function readInputFile(project: Project, path: string): string {
  checkCall("readInputFile", project, is.string(path, "the path"));
  const { cwd, settings } = project;
  return readText(resolve(cwd, path), settings.input);
}

/** Reads a file for `attachments`, as `--attach` does: an image, or any other file as text under its name. */
export function readAttachment(project: Project, path: string): Part {
  checkCall("readAttachment", project, is.string(path, "the path"));
  const { cwd, settings } = project;
  const bytes = readBytes(resolve(cwd, path), settings.input);
  refuseDocument(bytes, path);
  const mediaType = IMAGE_TYPES[extname(path).toLowerCase()];
  if (mediaType) return { type: "image", mediaType, data: bytes.toString("base64") };
  const text = decodeText(bytes, `${path} has no PNG, JPEG, GIF or WebP extension, and`);
  return {
    type: "text",
    text: `<file name=${JSON.stringify(basename(path))}>\n${withPlainLineEnds(text)}\n</file>\n\n`,
  };
}
