import { dirname, extname, join, posix, relative, resolve, sep } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { isFile, isFolder, YAML_EXTENSION } from "@orchestra/core/internal/node";
import { listNames, suggest } from "@orchestra/core/report";
import { ensembleFilesOf, type Layer, type Origin, yamlFilesUnder } from "../config/layers.ts";
import { missingLibrary } from "../config/library-source.ts";
import type { Project } from "../config/project.ts";
import type { Dialect } from "../dialect/dialect.ts";
import { LEGACY } from "../dialects.ts";
import { YamlFile } from "../yaml/yaml-file.ts";
import { nameIn } from "./read-ensemble.ts";

/** Where an ensemble's file is. */
export interface IndexedEnsemble {
  readonly path: string;
  /** Its folder below `ensembles/`, or empty. */
  readonly subfolder: string;
  /** Its path below `ensembles/`, without the extension. */
  readonly stem: string;
  readonly source: Origin;
  readonly dialect: Dialect;
}

/** The ensemble files that a project can see. Each is parsed at most once, and only if it has to be. */
export class EnsembleIndex {
  readonly #layers: readonly (readonly IndexedEnsemble[])[];
  readonly #opened = new Map<string, YamlFile>();

  /** `configDir` is searched in place of the project's layers, which only child ensembles still come from. */
  constructor(
    private readonly project: Project,
    private readonly configDir?: string,
  ) {
    this.#layers = project.layers.map((layer) => indexLayer(withDraft(ensembleFilesOf(layer), project), layer));
    if (configDir === undefined) return;
    const folder = resolve(project.cwd, configDir);
    if (!isFolder(folder))
      throw new OrchestraError("invalid_input", `${configDir} is not a folder. Check --config-dir.`);
    const layer = { source: "local", dialect: this.#dialectAt(folder), folder } as const;
    this.#layers = [indexLayer({ folder, paths: yamlFilesUnder(folder) }, layer), ...this.#layers];
  }

  get all(): IndexedEnsemble[] {
    return this.#searched.flat();
  }

  open({ path, dialect }: IndexedEnsemble): YamlFile {
    const { settings, draft } = this.project;
    const text = draft?.path === path ? draft.text : undefined;
    const file = this.#opened.get(path) ?? new YamlFile(path, dialect, settings.ensembleFile, text).ofKind("ensemble");
    this.#opened.set(path, file);
    return file;
  }

  nameOf(entry: IndexedEnsemble): string {
    return nameIn(this.open(entry));
  }

  /** What the user typed: a file's path, the name inside a file, or a path below `ensembles/`. */
  find(reference: string): IndexedEnsemble | undefined {
    const path = resolve(this.project.cwd, reference);
    if (YAML_EXTENSION.test(reference) && (isFile(path) || path === this.project.draft?.path))
      return this.#atPath(path);
    return this.findByName(reference);
  }

  /** The name inside a file, or a path below `ensembles/`. It never leads to any other file, and never guesses. */
  findByName(reference: string): IndexedEnsemble | undefined {
    return this.#only(this.matching(reference), reference);
  }

  /** All that a reference could mean, in the highest layer where it means any. */
  matching(reference: string): IndexedEnsemble[] {
    for (const layer of this.#searched) {
      const named = this.#byName(layer, reference);
      if (named.length > 0) return named;
      const filed = byStem(layer, reference);
      if (filed) return [filed];
    }
    return [];
  }

  /** What to type for this file and no other. There is nothing if a higher layer hides it. */
  referenceTo(entry: IndexedEnsemble): string | undefined {
    const { subfolder, stem, path } = entry;
    return [fullName(subfolder, this.nameOf(entry)), stem, stem + extname(path)].find((reference) => {
      const [first, ...others] = this.matching(reference);
      return first === entry && others.length === 0;
    });
  }

  /** A higher layer has an ensemble of its name. */
  isShadowed(entry: IndexedEnsemble): boolean {
    const [meant] = this.matching(this.nameOf(entry));
    return meant !== undefined && !this.#layers.some((layer) => layer.includes(meant) && layer.includes(entry));
  }

  /** What an agent's `ensemble:` says. Paths come first, and none leads out of its folder. */
  findChild(reference: string, parentPath: string): IndexedEnsemble | undefined {
    const indexed = (): IndexedEnsemble | undefined => {
      for (const layer of this.#layers) {
        const found = byStem(layer, reference) ?? this.#only(this.#byName(layer, reference), reference);
        if (found) return found;
      }
      return undefined;
    };
    const beside = (): IndexedEnsemble | undefined => {
      const folder = dirname(parentPath);
      const paths = [reference, `${reference}.yaml`, `${reference}.yml`].map((name) => resolve(folder, name));
      const path = paths.find(
        (each) => each.startsWith(join(folder, sep)) && YAML_EXTENSION.test(each) && isFile(each),
      );
      return path === undefined ? undefined : this.#atPath(path);
    };
    return this.#indexedAt(parentPath) ? (indexed() ?? beside()) : (beside() ?? indexed());
  }

  names(): string[] {
    return [...new Set(this.all.map((entry) => this.nameOf(entry)))];
  }

  /** `pathRemedy` is for a reference that looks like a file's path. */
  notFound(reference: string, pathRemedy: string): OrchestraError {
    const remedy = YAML_EXTENSION.test(reference) ? pathRemedy : suggest(reference, this.names());
    const lines = [`The ensemble "${reference}" was not found; ${remedy}`, missingLibrary(this.project.library)];
    return new OrchestraError("invalid_ensemble", lines.filter(Boolean).join("\n"));
  }

  get #searched(): readonly (readonly IndexedEnsemble[])[] {
    return this.configDir === undefined ? this.#layers : this.#layers.slice(0, 1);
  }

  #only(entries: readonly IndexedEnsemble[], reference: string): IndexedEnsemble | undefined {
    if (entries.length <= 1) return entries[0];
    const choices = listNames(entries.map((entry) => this.referenceTo(entry) ?? entry.path));
    const remedy = "Give one of those, or change the name in one of the files";
    throw new OrchestraError("invalid_input", `More than one ensemble is named "${reference}": ${choices}. ${remedy}.`);
  }

  #byName(layer: readonly IndexedEnsemble[], reference: string): IndexedEnsemble[] {
    const answersTo = (entry: IndexedEnsemble): boolean => {
      const name = this.nameOf(entry);
      const isItsFolder = reference === entry.subfolder && posix.basename(reference) === name;
      return reference === name || reference === `${entry.subfolder}/${name}` || isItsFolder;
    };
    const sameName = byStem(layer, reference);
    if (sameName && answersTo(sameName)) return [sameName];
    const named = layer.filter(answersTo);
    const inFull = named.filter((entry) => fullName(entry.subfolder, this.nameOf(entry)) === reference);
    return inFull.length > 0 ? inFull : named;
  }

  #indexedAt(path: string): IndexedEnsemble | undefined {
    return this.#layers.flat().find((entry) => entry.path === path);
  }

  #atPath(path: string): IndexedEnsemble {
    const stem = posix.basename(path).replace(YAML_EXTENSION, "");
    return this.#indexedAt(path) ?? { path, subfolder: "", stem, source: "local", dialect: this.#dialectAt(path) };
  }

  #dialectAt(path: string): Dialect {
    return path.split(sep).includes(LEGACY.projectFolder) ? LEGACY : this.project.local.dialect;
  }
}

/** `[subfolder/]name`. An ensemble in a folder of its own name goes by that folder. */
export const fullName = (subfolder: string, name: string): string =>
  subfolder === "" || subfolder.endsWith(`/${name}`) ? subfolder || name : `${subfolder}/${name}`;

type Listing = ReturnType<typeof ensembleFilesOf>;

function withDraft({ folder, paths }: Listing, { draft }: Project): Listing {
  if (!draft?.path.startsWith(join(folder, sep))) return { folder, paths };
  return { folder, paths: [...new Set([...paths, relative(folder, draft.path).replaceAll(sep, "/")])] };
}

function indexLayer({ folder, paths }: Listing, { source, dialect }: Layer): IndexedEnsemble[] {
  return paths.map((path) => {
    const subfolder = path.split("/").slice(0, -1).join("/");
    return { path: join(folder, path), subfolder, stem: path.replace(YAML_EXTENSION, ""), source, dialect };
  });
}

function byStem(layer: readonly IndexedEnsemble[], reference: string): IndexedEnsemble | undefined {
  const stem = reference.replace(YAML_EXTENSION, "");
  const entries = layer.filter((entry) => entry.stem === stem);
  return entries.find(({ path }) => extname(path) === extname(reference)) ?? entries[0];
}
