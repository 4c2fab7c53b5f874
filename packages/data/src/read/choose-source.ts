import { csvSource } from "./csv.ts";
import type { InputFile } from "./input-file.ts";
import { jsonSource } from "./json-lines.ts";
import type { ReadOptions, Source, TextSource } from "./source.ts";

/** A file's first bytes decide its format, as its extension may be wrong or missing. */
export async function sourceOf(file: InputFile, options: ReadOptions): Promise<Source> {
  return textSourceOf(file, options);
}

export function textSourceOf(file: InputFile, options: ReadOptions): TextSource {
  const top = file.read(0, 4096).toString();
  const isJson =
    /^\s*(\[\s*)?\{\s*["']/.test(top) ||
    (/\.(jsonl?|ndjson)$/i.test(file.name) && !/^\s*[\p{L}"][^{]*?[,;\t|]/u.test(top));
  return isJson ? jsonSource(file, options, top) : csvSource(file, options);
}
