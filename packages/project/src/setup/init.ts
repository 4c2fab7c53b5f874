import { mkdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { checkOptions, is } from "@orchestra/core/internal";
import { filesUnder, isFile, isFolder } from "@orchestra/core/internal/node";
import { shownPath } from "@orchestra/core/node";
import { messageOf } from "@orchestra/core/report";
import {
  type Environment,
  ensembleFilesOf,
  findLocalLayer,
  homeOf,
  type Layer,
  localLayerIn,
} from "../config/layers.ts";
import { findLibrarySource } from "../config/library-source.ts";
import { isInside } from "../config/paths.ts";
import { PLACE_RULES, type ProjectOptions } from "../config/project.ts";
import { LEGACY } from "../dialects.ts";
import {
  type FileToWrite,
  gitignoreIn,
  modeOfCopy,
  pathExists,
  withWriteErrors,
  writeFiles,
} from "../editing/write-files.ts";
import { editorSchemas } from "../editor-schema/editor-schemas.ts";
import { protocolAdvice, scriptFilesOf } from "../library/contents.ts";
import { type FetchOptions, fetchLibrary } from "../library/fetch-library.ts";
import { protocolMarkerOf } from "../scripts/search.ts";
import { configIn, SAMPLE, sampleIn } from "./templates.ts";

const FOLDERS = ["ensembles", "models", "scripts"];
const MARKER_TEXT = `While this file is here, the scripts in this folder get ${LEGACY.name}'s protocol.\n`;

/** Where a project is made, and its name. */
export interface InitOptions extends Pick<ProjectOptions, "cwd" | "env">, Pick<FetchOptions, "onProgress"> {
  /** Default: the folder's name. */
  readonly projectName?: string;
}

/** What `initProject` did. */
export interface InitResult {
  /** The project's `.orchestra/`, or the older folder in its place. */
  readonly folder: string;
  /** The files and folders that were missing. */
  readonly created: readonly string[];
  /** The sample ensemble's name, if one was written. */
  readonly sample: string | undefined;
  /** What is doubtful, but stopped nothing. */
  readonly warnings: readonly string[];
}

const OPTIONS = is.objectWith<InitOptions>({ ...PLACE_RULES, projectName: is.string, onProgress: is.function });

/** Makes a project in the folder, or adds what an existing one lacks. It overwrites nothing. */
export async function initProject(options: InitOptions = {}): Promise<InitResult> {
  checkOptions("initProject()", options, OPTIONS);
  const { env = process.env, onProgress } = options;
  const cwd = resolve(options.cwd ?? ".");
  const warnings: string[] = [];
  const local = layerFor(cwd, env, warnings);
  const config = configIn(local, projectNameFor(local, options.projectName));
  if (options.projectName !== undefined && pathExists(config.path)) {
    warnings.push(`${shownPath(config.path, cwd)} exists, so the name was not set. Change project.name there.`);
  }

  const primitives = await primitivesFor({ cwd, env, local }, { onProgress, onWarning: (text) => warnings.push(text) });
  const marker = { path: protocolMarkerOf(local), content: MARKER_TEXT };
  const areLegacy = local.dialect !== LEGACY && primitives.some(({ path }) => !pathExists(path));
  // The marker would also change the protocol of scripts that the user keeps there.
  const canMark = areLegacy && filesUnder(dirname(marker.path)).length === 0;
  const created = addMissingFiles(local, [config, ...(canMark ? [marker] : []), ...primitives]);
  if (areLegacy && !pathExists(marker.path)) {
    warnings.push(protocolAdvice("the installed primitives", LEGACY));
  }
  warnings.push(...warningsOfExistingFiles(local, cwd));
  const sample = created.includes(sampleIn(local).path) ? SAMPLE : undefined;
  return { folder: local.folder, created, sample, warnings };
}

export function projectNameFor({ folder }: Layer, given: string | undefined): string {
  if (given?.trim() === "") throw new OrchestraError("invalid_input", "The project's name is empty. Give a name.");
  return given ?? (basename(dirname(folder)) || "project");
}

/** Writes whichever of these files, and of those that every project has, are missing. Gives their paths. */
export function addMissingFiles(local: Layer, files: readonly FileToWrite[]): string[] {
  const folders = FOLDERS.map((name) => join(local.folder, name)).filter((path) => !isFolder(path));
  const sample = ensembleFilesOf(local).paths.length === 0 ? [sampleIn(local)] : [];
  const missing = [gitignoreIn(local), ...schemasIn(local), ...sample, ...files].filter(
    ({ path }) => !pathExists(path),
  );
  for (const folder of folders) withWriteErrors(folder, () => mkdirSync(folder, { recursive: true }));
  writeFiles(missing);
  return [...folders, ...missing.map(({ path }) => path)].sort();
}

export function schemasIn({ folder }: Layer): FileToWrite[] {
  return Object.entries(editorSchemas()).map(([name, schema]) => ({
    path: join(folder, "schemas", name),
    content: `${JSON.stringify(schema, null, 2)}\n`,
  }));
}

function layerFor(cwd: string, env: Environment, warnings: string[]): Layer {
  const nearest = findLocalLayer(cwd, env);
  if (nearest && [dirname(nearest.folder), nearest.folder].includes(cwd)) return nearest;
  if (nearest && isInside(cwd, nearest.folder)) return nearest;
  const older = join(cwd, LEGACY.projectFolder);
  if (isFolder(older) && cwd === resolve(homeOf(env))) {
    const message = `${older} is ${LEGACY.name}'s global folder, so a project cannot start here. Run init in another folder.`;
    throw new OrchestraError("invalid_input", message);
  }
  if (nearest) warnings.push(`In this folder and below it, the new project hides ${nearest.folder}.`);
  return localLayerIn(cwd, env);
}

/** A library that is out of reach does not stop a project from starting. */
async function primitivesFor(
  place: { cwd: string; env: Environment; local: Layer },
  options: FetchOptions,
): Promise<FileToWrite[]> {
  const library = findLibrarySource(place, []);
  if (!library) return [];
  try {
    await fetchLibrary(library, place.env, options);
  } catch (error) {
    options.onWarning?.(`${messageOf(error)} Then run init again, to install its primitives.`);
    return [];
  }
  return scriptFilesOf(library.folder)
    .filter(({ relativePath }) => relativePath.startsWith("primitives/"))
    .map(({ path, relativePath }) => ({
      path: join(place.local.folder, "scripts", relativePath),
      content: readFileSync(path),
      mode: modeOfCopy(path),
    }));
}

/** What is wrong with files that were there before, and that init may not touch. */
function warningsOfExistingFiles(local: Layer, cwd: string): string[] {
  const textOf = (path: string): string => (isFile(path) ? readFileSync(path, "utf8") : "");
  const { path: gitignore } = gitignoreIn(local);
  const unlisted = `${shownPath(gitignore, cwd)} does not list .env. Add it, to keep it out of git.`;
  const isStale = schemasIn(local).some(({ path, content }) => textOf(path).replaceAll("\r", "") !== content);
  const schemas = shownPath(join(local.folder, "schemas"), cwd);
  return [
    ...(textOf(gitignore).includes(".env") ? [] : [unlisted]),
    ...(isStale ? [`${schemas} is not from this release. Delete it and run init again.`] : []),
  ];
}
