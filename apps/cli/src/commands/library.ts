import { shownPath } from "@orchestra/core/node";
import { printable } from "@orchestra/core/report";
import {
  browseLibrary,
  copyFromLibrary,
  type FetchOptions,
  type LibraryEnsemble,
  type LibraryItems,
  libraryInfo,
  searchLibrary,
  showFromLibrary,
} from "@orchestra/project";
import { currentProject } from "../current-project.ts";
import { EXIT } from "../exit-status.ts";
import { confirmed } from "../terminal/confirm.ts";
import { note, printJson, warn } from "../terminal/messages.ts";
import { oneLine } from "../terminal/style.ts";
import type { CopyFlags, LibraryFlags } from "./library.definition.ts";
import { entryLines, printSections, sectionsOf } from "./list-layout.ts";

const fetching = ({ refresh }: LibraryFlags): FetchOptions => ({ refresh, onProgress: note, onWarning: warn });

export async function categoriesCommand(flags: LibraryFlags): Promise<void> {
  const { categories } = await libraryInfo(currentProject(), fetching(flags));
  if (flags.outputFormat === "json") return printJson(categories);
  const lines = categories.flatMap(({ name, ensembles }) => entryLines(name, ensembles.join(", ")));
  printSections([{ title: "Categories", lines }]);
}

export async function browseCommand(category: string | undefined, flags: LibraryFlags): Promise<void> {
  const items = await browseLibrary(currentProject(), { ...fetching(flags), category });
  printItems(items, (ensemble) => ensemble.category, flags);
}

export async function searchCommand(query: string, flags: LibraryFlags): Promise<void> {
  const items = await searchLibrary(currentProject(), query, fetching(flags));
  printItems(items, () => "Ensembles", flags);
  if (items.ensembles.length + items.scripts.length === 0) note(`Nothing in the library matches "${query}".`);
}

export async function showCommand(reference: string, flags: LibraryFlags): Promise<void> {
  const shown = await showFromLibrary(currentProject(), reference, fetching(flags));
  const { agents, text } = shown;
  if (flags.outputFormat === "json") {
    const wired = agents.map(({ name, runs, dependsOn, fanOut }) => ({
      name,
      runs,
      depends_on: dependsOn,
      fan_out: fanOut,
    }));
    return printJson({ ...ensembleJson(shown), agents: wired, text });
  }
  const agentLines = agents.flatMap(({ name, runs, dependsOn, fanOut }) => {
    const after = dependsOn.length > 0 ? `, ${fanOut ? "for each piece from" : "after"} ${dependsOn.join(", ")}` : "";
    return entryLines(name, runs + after);
  });
  // The summary comes last, where it is still on the screen.
  process.stdout.write(`${printable(text.replaceAll("\r\n", "\n").trimEnd())}\n\n`);
  printSections([
    { title: "Ensemble", lines: entryLines(shown.reference, shown.description, shown.errors) },
    { title: "Agents", lines: agentLines },
  ]);
}

export async function copyCommand(reference: string, flags: CopyFlags): Promise<number> {
  const project = currentProject();
  const shown = (path: string): string => oneLine(shownPath(path, project.cwd));
  const ask = (paths: readonly string[]): Promise<boolean> => {
    for (const path of paths) warn(`${shown(path)} already exists, and differs from the library's.`);
    return confirmed(paths.length === 1 ? "Overwrite it?" : "Overwrite them?");
  };
  const options = { ...fetching(flags), global: flags.global, overwrite: flags.yes || ask };
  const result = await copyFromLibrary(project, reference, options);
  if (flags.outputFormat === "json") printJson(result);
  if (!result.copied) {
    note("Nothing was copied.");
    return EXIT.failed;
  }
  if (flags.outputFormat !== "json") {
    const verbs = { nothing: "Created  ", different: "Replaced ", same: "Unchanged" };
    for (const { path, found } of result.files) process.stdout.write(`${verbs[found]} ${shown(path)}\n`);
  }
  for (const warning of result.warnings) warn(warning);
  if (result.name && result.warnings.length === 0) note(`Run it: orchestra invoke ${result.name} "your input"`);
  return EXIT.ok;
}

function printItems(items: LibraryItems, titleOf: (ensemble: LibraryEnsemble) => string, flags: LibraryFlags): void {
  const { ensembles, scripts } = items;
  if (flags.outputFormat === "json") {
    const listed = scripts.map(({ name, category, path }) => ({ name, category, path }));
    printJson({ ensembles: ensembles.map(ensembleJson), scripts: listed });
    return;
  }
  printSections([
    ...sectionsOf(ensembles, titleOf, (each) => entryLines(each.reference, each.description, each.errors)),
    { title: "Scripts", lines: scripts.flatMap(({ relativePath }) => entryLines(`scripts/${relativePath}`, "")) },
  ]);
}

function ensembleJson({ name, category, reference, description, agentCount, path, errors }: LibraryEnsemble): object {
  return { name, category, reference, description, agent_count: agentCount, path, errors };
}
