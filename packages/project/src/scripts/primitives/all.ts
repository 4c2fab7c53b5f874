import { READ_FILE, WRITE_FILE } from "./files.ts";
import { JSON_EXTRACT } from "./json-extract.ts";
import type { Primitive } from "./primitive.ts";
import { CONFIRM_ACTION, GET_USER_INPUT } from "./questions.ts";
import { REPLICATE } from "./replicate.ts";

export const PRIMITIVES: readonly Primitive[] = [
  REPLICATE,
  JSON_EXTRACT,
  READ_FILE,
  WRITE_FILE,
  CONFIRM_ACTION,
  GET_USER_INPUT,
];

/** By its path, with or without `primitives/`, and with hyphens or underscores. */
export function primitiveAt(written: string): Primitive | undefined {
  const path = written
    .replaceAll("-", "_")
    .replace(/^(scripts\/)?(primitives\/)?/, "")
    .replace(/^file_operations\//, "file_ops/");
  return PRIMITIVES.find((primitive) => primitive.path === path);
}
