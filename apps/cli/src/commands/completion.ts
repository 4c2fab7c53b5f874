import { basename } from "node:path";
import { OrchestraError } from "@orchestra/core";
import type { Command } from "commander";
import { complete } from "../completion/complete.ts";
import { SCRIPTS } from "../completion/scripts.ts";
import { SHELLS, type Shell } from "../completion/shells.ts";

export function completionCommand(given: Shell | undefined): void {
  // llm-orc has people put `_LLM_ORC_COMPLETE=zsh_source llm-orc completion` in their start-up files.
  const { _LLM_ORC_COMPLETE: asked, SHELL: login } = process.env;
  const name = given ?? asked?.replace(/_source$/, "") ?? basename(login || "bash");
  const shell = SHELLS.find((each) => each === name);
  if (!shell) {
    throw new OrchestraError("invalid_input", `There is no completion for ${name}. Give --shell ${SHELLS.join(", ")}.`);
  }
  process.stdout.write(SCRIPTS[shell]);
}

/** Prints `files` or `words`, and then a line for each candidate: itself, a tab and what it is. */
export async function completeCommand(program: Command, words: readonly string[]): Promise<void> {
  const { candidates, files } = await complete(program, words);
  const lines = candidates
    // A project names its own ensembles, and none may break a line or drive the terminal.
    .filter(({ word }) => !/\p{C}/u.test(word))
    .map(({ word, about = "" }) => `${word}\t${about.replaceAll(/\s+/g, " ")}`);
  process.stdout.write(`${[files ? "files" : "words", ...lines].join("\n")}\n`);
}
