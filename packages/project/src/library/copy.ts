import { readFileSync } from "node:fs";
import { OrchestraError } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import { isFile, isFolder } from "@orchestra/core/internal/node";
import { shownPath } from "@orchestra/core/node";
import { checkWritable } from "../config/paths.ts";
import { checkCall, type Project } from "../config/project.ts";
import { type FileToWrite, gitignoreIn, pathExists, writeFiles } from "../editing/write-files.ts";
import { EnsembleIndex, type IndexedEnsemble } from "../ensembles/ensemble-index.ts";
import { LibraryContents } from "./contents.ts";
import { FETCH_RULES, type FetchOptions } from "./fetch-library.ts";
import { CopyPlan, type Main } from "./plan-copy.ts";

/** Where a copy goes, and what it may replace. */
export interface CopyOptions extends FetchOptions {
  /** Copies to the user's global folder, not to the project. */
  readonly global?: boolean;
  /** A path below `ensembles/`, or for a script below `scripts/`. Default: `NAME.yaml`, or the script's own path. */
  readonly destination?: string;
  /** Whether to replace files that differ from the library's. A function is asked once, with all of them. */
  readonly overwrite?: boolean | ((paths: readonly string[]) => Promise<boolean>);
}

/** What `copyFromLibrary` did. */
export interface CopyResult {
  /** `false` if files were in the way, and then nothing was written. */
  readonly copied: boolean;
  /** The library's file. */
  readonly source: string;
  /** Its copy. */
  readonly destination: string;
  /** What to invoke. A script has none. */
  readonly name: string | undefined;
  /** Every file of the copy, and what was in its place. */
  readonly files: readonly { readonly path: string; readonly found: "nothing" | "same" | "different" }[];
  /** What the copy still lacks, such as a profile. */
  readonly warnings: readonly string[];
}

const OPTIONS = is.objectWith<CopyOptions>({
  ...FETCH_RULES,
  global: is.boolean,
  destination: is.string,
  overwrite: is.satisfying("true, false or a function", (value) => ["boolean", "function"].includes(typeof value)),
});

/** Copies an ensemble with the scripts, gates and child ensembles that it needs, or one script given as `scripts/PATH`. */
export async function copyFromLibrary(
  project: Project,
  reference: string,
  options: CopyOptions = {},
): Promise<CopyResult> {
  checkCall("copyFromLibrary", project, is.string(reference, "the name"), OPTIONS(options, ""));
  const { overwrite = false } = options;
  const contents = await LibraryContents.of(project, options);
  const target = options.global ? project.global : project.local;
  const plan = new CopyPlan(project, contents, target);
  const main = plan.addMain(reference, options.destination);

  for (const { path } of plan.files) checkWritable(project, target, path);
  const files = plan.files.map((file) => ({ file, path: file.path, found: whatIsAt(file) }));
  const inTheWay = files.filter(({ found }) => found === "different").map(({ path }) => path);
  const copied = inTheWay.length === 0 || (typeof overwrite === "function" ? await overwrite(inTheWay) : overwrite);
  const sameName = ensemblesNamed(project, main);
  if (copied) {
    const isNewProject = !options.global && !isFolder(target.folder);
    const changed = files.filter(({ found }) => found !== "same").map(({ file }) => file);
    // Last to first, so that the ensemble appears only once all that it needs is there.
    writeFiles([...(isNewProject ? [gitignoreIn(target)] : []), ...changed.reverse()]);
  }
  return {
    ...main,
    copied,
    files: files.map(({ path, found }) => ({ path, found })),
    warnings: [...plan.warnings, ...(copied ? nameClash(project, main, sameName) : [])],
  };
}

function whatIsAt({ path, content }: FileToWrite): CopyResult["files"][number]["found"] {
  if (isFolder(path)) throw new OrchestraError("invalid_input", `${path} is a folder. Move it out of the way.`);
  if (!pathExists(path)) return "nothing";
  return isFile(path) && readFileSync(path).equals(Buffer.from(content)) ? "same" : "different";
}

const ensemblesNamed = (project: Project, { name }: Main): IndexedEnsemble[] =>
  name === undefined ? [] : new EnsembleIndex(project).matching(name);

/** The copy may be hidden by an ensemble of its name, or hide one of the user's. `before` is what the name meant. */
function nameClash(project: Project, main: Main, [before]: IndexedEnsemble[]): string[] {
  const { name, destination } = main;
  if (!before || before.path === destination) return [];
  const other = shownPath(before.path, project.cwd);
  const [meant, ...others] = ensemblesNamed(project, main);
  if (others.length > 0) return [`"${name}" is also the name of ${other}. Change the name in one of them.`];
  if (meant?.path !== destination) {
    return [`Here "${name}" still means ${other}. To run the copy, change the name in it.`];
  }
  return before.source === "library" ? [] : [`"${name}" now means the copy, and no longer ${other}.`];
}
