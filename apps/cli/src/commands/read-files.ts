import { existsSync } from "node:fs";
import { OrchestraError } from "@orchestra/core";
import { type Project, readFiles, readInputStream } from "@orchestra/runtime";
import { warn } from "../terminal/messages.ts";

/** The input that `-f` and a question make. `-` stands for standard input. */
export async function inputOfFiles(
  project: Project,
  files: readonly string[],
  question: string | undefined,
): Promise<string | undefined> {
  // A shell turns `-f *.pdf` into `-f a.pdf b.pdf`, and the second file would pass for the question.
  if (question !== undefined && /\.\w+$|\//.test(question) && existsSync(question)) {
    const remedy = 'Put -f before each file, and a glob in quotes: -f "*.pdf".';
    throw new OrchestraError("invalid_input", `${question} is a file, but stands where the question does. ${remedy}`);
  }
  const paths = files.filter((file) => file !== "-");
  const piped = files.includes("-") ? await readInputStream(project, process.stdin) : undefined;
  if (paths.length === 0 && question === undefined) return piped || undefined;
  const texts = piped === undefined ? [] : [{ file: "standard input", text: piped }];
  const { input, warnings } = await readFiles(project, paths, { question, texts });
  for (const warning of warnings) warn(warning);
  return input;
}
