import { basename, dirname, join } from "node:path";
import { nearest } from "@orchestra/core/internal";
import { suggest } from "@orchestra/core/report";
import type { Project } from "../config/project.ts";
import type { YamlLocation } from "../yaml/location.ts";
import { filesOf, stemOf, visibleScripts } from "./catalogue.ts";
import { type FoundScript, SCRIPT_EXTENSION, searchScripts } from "./search.ts";

const SHELL_SYNTAX = /[\s|&;<>()$`"'*?=]/;

/** The file or primitive that `script:` names. What is neither, and does not look like a file's name, is inline shell. */
export function findScript(project: Project, written: string, location: YamlLocation): FoundScript | undefined {
  const path = written.trim().replaceAll("\\", "/");
  const found = searchScripts(project, path, dirname(location.file.path));
  if (found) return found;
  if (SHELL_SYNTAX.test(path)) return { shell: written };
  if (!path.includes("/") && !SCRIPT_EXTENSION.test(path)) return bareCommand(project, written, location);
  const known = visibleScripts(project).map(({ script }) => script);
  const meant = nearest(path.replace(/^scripts\//, ""), known);
  const remedy = meant
    ? suggest(meant, known)
    : `put it in ${join(project.local.folder, "scripts")}, or see: orchestra scripts list`;
  return location.error(`the script "${written}" does not exist`, remedy);
}

/** `split` or `sort` would run the system's program of that name, and succeed, where the project's script was meant. */
function bareCommand({ local }: Project, written: string, location: YamlLocation): FoundScript | undefined {
  const word = written.trim();
  const sameName = filesOf(local).find(({ script }) => basename(stemOf(script)) === word);
  if (!sameName) return { shell: written };
  const message = `"${word}" is a shell command here, not the script ${sameName.script}`;
  const remedy = `write ${sameName.script}, or "command ${word}" for the program`;
  if (!location.file.dialect.isLenient) return location.error(message, remedy);
  location.warn(message, remedy);
  return { shell: written };
}
