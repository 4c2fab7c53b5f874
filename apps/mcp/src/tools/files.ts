import { readFiles } from "@orchestra/runtime";
import type { Call } from "../tool.ts";
import { lines } from "./fields.ts";

export const FILES = lines
  .min(1)
  .optional()
  .describe(
    "Files, folders or globs to work on: text, PDF, DOCX or HTML. The other text is then a question about them.",
  );

/** The input that a text and files make. What could not be read is added to `warnings`. */
export async function withFiles<Text extends string | undefined>(
  { project, isTrusted }: Call,
  question: Text,
  files: readonly string[] | undefined,
  warnings: Set<string>,
): Promise<Text | string> {
  if (!files) return question;
  const read = await readFiles(project, files, { question, insideProject: !isTrusted });
  for (const warning of read.warnings) warnings.add(warning);
  return read.input;
}
