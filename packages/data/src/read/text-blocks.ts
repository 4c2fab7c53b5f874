import { isUtf8 } from "node:buffer";
import { OrchestraError } from "@orchestra/core";
import { decodeText, MEGABYTE, type SizeLimit, tooLarge } from "@orchestra/core/internal/node";
import type { InputFile } from "./input-file.ts";

const BLOCK_BYTES = 64 * 1024;
const [LINE_FEED, RETURN] = [0x0a, 0x0d];

/** A file's text without its byte order mark, in blocks that each end where a line does. */
export function* textBlocks(file: InputFile, limit: SizeLimit): Generator<string> {
  for (let start = 0; start < file.size; ) {
    const bytes = wholeLines(file, start, limit);
    if (start > 0 && !isUtf8(bytes)) {
      const message = `${file.name} is not UTF-8 text, at line ${firstBadLine(file, start, bytes)}.`;
      throw new OrchestraError("invalid_input", `${message} Save it with the encoding UTF-8.`);
    }
    yield start === 0 ? decodeText(bytes, file.name) : bytes.toString();
    start += bytes.length;
  }
}

function wholeLines(file: InputFile, start: number, limit: SizeLimit): Buffer {
  const most = Math.floor(limit.mb * MEGABYTE) + "\r\n".length;
  for (let length = Math.min(BLOCK_BYTES, most); ; length = Math.min(length * 4, most)) {
    const bytes = file.read(start, length);
    if (start + length >= file.size) return bytes;
    // A long line ends its block, so that many lines are never held at once.
    const at = (byte: number): number =>
      length > BLOCK_BYTES ? bytes.indexOf(byte) : bytes.lastIndexOf(byte, byte === RETURN ? -2 : -1);
    const end = at(LINE_FEED) + 1 || at(RETURN) + 1;
    if (end > 0) return bytes.subarray(0, end);
    if (length === most) throw tooLarge(`The row at ${file.name}:${lineAt(file, start)}`, limit);
  }
}

function lineAt(file: InputFile, position: number): number {
  let line = 1;
  for (let start = 0; start < position; start += BLOCK_BYTES) {
    line += countOf("\n", file.read(start, Math.min(BLOCK_BYTES, position - start)).toString("latin1"));
  }
  return line;
}

function firstBadLine(file: InputFile, start: number, bytes: Buffer): number {
  const lines = bytes.toString("latin1").split("\n");
  return lineAt(file, start) + lines.findIndex((line) => !isUtf8(Buffer.from(line, "latin1")));
}

export function countOf(character: string, text: string, start = 0, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf(character, start); at !== -1 && at < end; at = text.indexOf(character, at + 1)) {
    count++;
    if (at === end - 1) break;
  }
  return count;
}
