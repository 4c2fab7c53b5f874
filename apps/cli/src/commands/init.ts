import { relative } from "node:path";
import { shownPath } from "@orchestra/core/node";
import { initProject } from "@orchestra/project";
import { note, warn } from "../terminal/messages.ts";
import type { InitFlags } from "./init.definition.ts";
import { entryLines, printSections } from "./list-layout.ts";

export async function initCommand({ projectName }: InitFlags): Promise<void> {
  const { folder, created, sample, warnings } = await initProject({ projectName, onProgress: note });
  const shown = shownPath(folder, process.cwd());
  const paths = created.map((path) => relative(folder, path));
  const primitives = paths.filter((path) => /^scripts\/primitives\/(?!\.)/.test(path));
  const made = paths.filter((path) => !primitives.includes(path)).flatMap((path) => entryLines(path, ""));
  const installed =
    primitives.length > 0 ? entryLines("scripts/primitives", `${primitives.length} from the library`) : [];
  const steps = sample && [
    ...entryLines(`orchestra invoke ${sample}`, "run the sample, with no key"),
    ...entryLines(`${shown}/ensembles/${sample}.yaml`, "copy and edit it to make your own"),
    ...entryLines("orchestra library browse", "see the ready-made ensembles"),
  ];
  printSections([
    { title: `Created in ${shown}`, lines: [...made, ...installed] },
    { title: "Next", lines: steps || [] },
  ]);
  if (created.length === 0) note(`${shown} is already set up. Nothing was changed.`);
  for (const warning of warnings) warn(warning);
}
