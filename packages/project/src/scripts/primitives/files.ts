import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { decodeText, readBytes } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import type Iconv from "iconv-lite";
import * as z from "zod";
import { name, text } from "../../yaml/values.ts";
import type { Primitive } from "./primitive.ts";

const FILE = {
  filepath: name.optional().describe("Another name for path"),
  encoding: text.default("utf-8").describe("Such as utf-8, latin-1, cp1252 or utf-16"),
};

const READ = z.object({ path: name.default("input.txt").describe("From the project's root"), ...FILE });

const WRITE = z.object({
  path: name.default("output.txt").describe("From the project's root"),
  content: z
    .union([text, z.number().transform(String)], "write text here")
    .default("")
    .describe("The text to write"),
  ...FILE,
});

const UTF_8 = /^utf[-_]?8([-_]sig)?$/i;

/** In code points, as Python counts. */
export const charactersIn = (content: string): number =>
  content.length - (content.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);

/** Loaded on demand, since its tables are large and UTF-8 needs none. */
const codecs = async (): Promise<typeof Iconv> => (await import("iconv-lite")).default;

async function decode(bytes: Buffer, encoding: string, path: string): Promise<string> {
  if (UTF_8.test(encoding)) return decodeText(bytes, path);
  const content = (await codecs()).decode(bytes, encoding);
  if (content.includes("\ufffd")) throw new Error(`${path} is not ${encoding} text. Correct the encoding parameter.`);
  return content;
}

async function encode(content: string, encoding: string): Promise<Buffer> {
  if (UTF_8.test(encoding)) return Buffer.from(/sig$/i.test(encoding) ? `\ufeff${content}` : content);
  const iconv = await codecs();
  const bytes = iconv.encode(content, encoding);
  if (iconv.decode(bytes, encoding) === content) return bytes;
  throw new Error(`The content has characters that ${encoding} lacks. Use utf-8.`);
}

export const READ_FILE: Primitive<typeof READ> = {
  path: "file_ops/read_file.py",
  description: "Read a text file.",
  parameters: READ,
  blank: ({ filepath, path = "input.txt" }) => ({ content: null, path: filepath ?? path, size: 0 }),
  file: ({ filepath, path }) => filepath ?? path,
  async run({ encoding, ...named }, { project }) {
    const path = named.filepath ?? named.path;
    const absolute = resolve(project.root, path);
    try {
      const bytes = readBytes(absolute, { mb: project.settings.scriptOutputMb, setting: "limits.script_output_mb" });
      const content = (await decode(bytes, encoding, path)).replaceAll(/\r\n?/g, "\n");
      return { content, path, size: charactersIn(content) };
    } catch (cause) {
      throw new Error(
        messageOf(cause).replace(absolute, () => path),
        { cause },
      );
    }
  },
};

export const WRITE_FILE: Primitive<typeof WRITE> = {
  path: "file_ops/write_file.py",
  description: "Write a text file, making its folders and replacing what it held.",
  parameters: WRITE,
  blank: ({ filepath, path = "output.txt" }) => ({ path: filepath ?? path, size: 0, bytes_written: 0 }),
  file: ({ filepath, path }) => filepath ?? path,
  async run({ content, encoding, ...named }, { project }) {
    const path = named.filepath ?? named.path;
    const absolute = resolve(project.root, path);
    const bytes = await encode(content, encoding);
    mkdirSync(dirname(absolute), { recursive: true });
    writeFileSync(absolute, bytes);
    return { path, size: charactersIn(content), bytes_written: bytes.length };
  },
};
