import { realpathSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { filesUnder } from "@orchestra/core/internal/node";
import { suggest } from "@orchestra/core/report";
import type { Layer } from "../config/layers.ts";
import { isInside } from "../config/paths.ts";
import type { Project } from "../config/project.ts";
import type { Dialect } from "../dialect/dialect.ts";
import { EnsembleIndex, type IndexedEnsemble } from "../ensembles/ensemble-index.ts";
import { uniqueBy } from "../scripts/catalogue.ts";
import { LIBRARY_SCRIPT_FOLDERS, SCRIPT_EXTENSION } from "../scripts/search.ts";
import { type FetchOptions, fetchLibrary } from "./fetch-library.ts";

/** A file among a library's scripts. */
export interface ScriptFile {
  /** Its file. */
  readonly path: string;
  /** Its path below `scripts/`. */
  readonly relativePath: string;
}

/** A link can lead out of a library, to a file of the user's that must not be shown or copied. */
export const belongsTo = (path: string, folder: string): boolean => isInside(realpathSync(path), realpathSync(folder));

/** A script does not say which protocol it expects, so one that changes folders on its own needs a word. */
export const protocolAdvice = (what: string, dialect: Dialect): string =>
  `Give agents that run ${what} "protocol: ${dialect.name}", which the library was written for.`;

/** The files that go with a library's scripts, data included. */
export function scriptFilesOf(library: string): ScriptFile[] {
  const files = Object.entries(LIBRARY_SCRIPT_FOLDERS).flatMap(([folder, prefix]) =>
    filesUnder(join(library, folder)).map((path) => ({
      path: join(library, folder, path),
      relativePath: prefix + path,
    })),
  );
  const distinct = uniqueBy(
    uniqueBy(files, ({ path }) => path),
    ({ relativePath }) => relativePath,
  );
  return distinct.filter(({ path }) => belongsTo(path, library));
}

/** What the chosen library and the bundled one hold, without the project's own files. */
export class LibraryContents {
  readonly layers: readonly Layer[];
  readonly index: EnsembleIndex;

  static async of(project: Project, options: FetchOptions): Promise<LibraryContents> {
    await fetchLibrary(project.library, project.env, options);
    return new LibraryContents(project);
  }

  private constructor(readonly project: Project) {
    this.layers = project.layers.filter(({ source }) => source === "library");
    this.index = new EnsembleIndex({ ...project, layers: this.layers });
  }

  /** The chosen library's entry hides the bundled one at the same path. */
  get ensembles(): IndexedEnsemble[] {
    return uniqueBy(
      this.index.all.filter(({ path }) => this.layerOf(path)),
      ({ stem }) => stem,
    );
  }

  /** Without the modules that scripts import, whose names start with `_`. */
  get scripts(): ScriptFile[] {
    const files = this.layers.flatMap(({ folder }) => scriptFilesOf(folder));
    return uniqueBy(files, ({ relativePath }) => relativePath).filter(
      ({ path }) => SCRIPT_EXTENSION.test(path) && !basename(path).startsWith("_"),
    );
  }

  layerOf(path: string): Layer | undefined {
    return this.layers.find(({ folder }) => isInside(path, folder) && belongsTo(path, folder));
  }

  /** Takes `NAME`, `CATEGORY/NAME` or the file's path from the library's root. */
  find(reference: string): IndexedEnsemble {
    const entry = this.index.findByName(reference) ?? this.index.findByName(reference.replace(/^ensembles\//, ""));
    if (entry && this.layerOf(entry.path)) return entry;
    const known = this.ensembles.map((each) =>
      reference.includes("/") ? posix.join(each.subfolder, this.index.nameOf(each)) : this.index.nameOf(each),
    );
    throw new OrchestraError(
      "invalid_input",
      `The library has no ensemble "${reference}"; ${suggest(reference, known)}`,
    );
  }
}
