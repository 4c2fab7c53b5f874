import { writeFile } from "node:fs/promises";
import { posix } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import { findRun } from "@orchestra/runtime";
import { exportRun } from "@orchestra/server/studio";
import { currentProject } from "../current-project.ts";
import { PAGE_FOLDER } from "../studio-page.ts";
import { inform, note } from "../terminal/messages.ts";

export async function exportCommand(reference: string | undefined, output: string | undefined): Promise<void> {
  const project = currentProject();
  const run = findRun(project, reference);
  const html = await exportRun(project, run, PAGE_FOLDER);
  if (output === "-") return void process.stdout.write(html);
  const path = output ?? `${posix.basename(run.ensemble)}-${run.stamp}.html`;
  await writeFile(path, html).catch((cause: unknown) => {
    throw new OrchestraError("storage", `${path} cannot be written: ${messageOf(cause)}`, { cause });
  });
  inform(`Wrote ${path}`);
  note("It holds the run's input, prompts and answers. Read it before you share it.");
}
