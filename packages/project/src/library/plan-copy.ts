import { readFileSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, resolve } from "node:path";
import { type Fault, OrchestraError } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import { isFile, readText, YAML_EXTENSION } from "@orchestra/core/internal/node";
import { parseModelName } from "@orchestra/council/internal";
import type { Layer } from "../config/layers.ts";
import { isInside } from "../config/paths.ts";
import type { Project } from "../config/project.ts";
import { ORCHESTRA } from "../dialects.ts";
import { type FileToWrite, modeOfCopy } from "../editing/write-files.ts";
import { inDialect } from "../editing/yaml-edit.ts";
import { ENSEMBLE_SCHEMA, schemaComment } from "../editor-schema/editor-schemas.ts";
import type { IndexedEnsemble } from "../ensembles/ensemble-index.ts";
import { mentionsOf } from "../ensembles/read-ensemble.ts";
import { gatePath } from "../kinds/gate-file.ts";
import { writtenProfile } from "../profiles/check.ts";
import { findScript } from "../scripts/find-script.ts";
import { YamlLocation } from "../yaml/location.ts";
import { belongsTo, type LibraryContents, protocolAdvice } from "./contents.ts";
import { companionsOf } from "./script-companions.ts";

/** A name that is one path segment on every file system, and not a hidden one. */
const FILE_NAME = /^(?!\.)[^/\\:*?"<>|\p{Cc}]{1,60}$/u;

/** The file that was asked for, and its copy. A script has no name. */
export type Main = { readonly source: string; readonly destination: string; readonly name: string | undefined };

/** The files that a copy needs, each placed where the reference to it will find it. It writes nothing. */
export class CopyPlan {
  readonly warnings = new Set<string>();
  readonly #files = new Map<string, FileToWrite & { from: string }>();

  constructor(
    private readonly project: Project,
    private readonly contents: LibraryContents,
    private readonly target: Layer,
  ) {}

  get files(): FileToWrite[] {
    return [...this.#files.values()];
  }

  /** `chosen` is a path below `ensembles/` or `scripts/`, in place of the usual one. */
  addMain(reference: string, chosen: string | undefined): Main {
    const { contents, target } = this;
    const script = contents.scripts.find(({ relativePath }) => reference === `scripts/${relativePath}`);
    if (script) {
      const destination = this.#place("scripts", chosen ?? script.relativePath);
      const library = contents.layerOf(script.path) as Layer;
      if (library.dialect !== target.dialect) this.warnings.add(protocolAdvice("this script", library.dialect));
      this.#addScript(script.path, destination, library);
      return { source: script.path, destination, name: undefined };
    }
    const entry = contents.find(reference);
    const name = contents.index.nameOf(entry);
    const placed = this.#place("ensembles", chosen ?? (FILE_NAME.test(name) ? name : posix.basename(entry.stem)));
    const destination = YAML_EXTENSION.test(placed) ? placed : `${placed}.yaml`;
    this.#addEnsemble(entry, destination);
    return { source: entry.path, destination, name };
  }

  #place(part: "ensembles" | "scripts", path: string): string {
    const folder = join(this.target.folder, part);
    if (this.#fits(resolve(folder, path), part)) return resolve(folder, path);
    throw new OrchestraError("invalid_input", `"${path}" leads out of ${folder}. Give a path inside that folder.`);
  }

  #addEnsemble(entry: IndexedEnsemble, to: string): void {
    if (!this.#add(entry.path, to, () => this.#textOf(entry, to))) return;
    for (const { type, name } of mentionsOf(this.contents.index.open(entry))) {
      if (type === "script") this.#addScriptOf(entry, name);
      else if (type === "gate") this.#addGate(entry, to, name);
      else if (type === "ensemble") this.#addChild(entry, to, name);
      else if (type === "profile" || this.project.profiles.has(name) || !parseModelName(name)) this.#checkProfile(name);
    }
  }

  /** Profiles are not copied, since a project sees the library's. This warns of one that it cannot see. */
  #checkProfile(name: string, seen: readonly string[] = []): void {
    if (!this.project.profiles.has(name)) {
      this.warnings.add(`The profile "${name}" does not exist. Add it to config.yaml, or run with --profile.`);
    }
    const { fallback_model_profile: next } = writtenProfile(this.project, name);
    if (typeof next === "string" && !seen.includes(next)) this.#checkProfile(next, [...seen, name]);
  }

  #addScript(from: string, to: string, library: Layer): void {
    if (!this.#add(from, to, () => readFileSync(from))) return;
    for (const companion of companionsOf(from).filter((path) => belongsTo(path, library.folder))) {
      const beside = resolve(dirname(to), relative(dirname(from), companion));
      if (this.#fits(beside, "scripts")) this.#addScript(companion, beside, library);
      else this.#leaveOut(relative(library.folder, companion));
    }
  }

  #addChild(parent: IndexedEnsemble, parentTo: string, reference: string): void {
    const child = this.contents.index.findChild(reference, parent.path);
    const folder = reference.startsWith("./") ? dirname(parentTo) : join(this.target.folder, "ensembles");
    const to = resolve(folder, YAML_EXTENSION.test(reference) ? reference : `${reference}.yaml`);
    if (child && this.contents.layerOf(child.path) && this.#fits(to, "ensembles")) this.#addEnsemble(child, to);
    else this.#leaveOut(reference);
  }

  #addGate(ensemble: IndexedEnsemble, ensembleTo: string, written: string): void {
    const [from, to] = [gatePath(ensemble.path, written), gatePath(ensembleTo, written)];
    const isThere = isFile(from) && this.contents.layerOf(from);
    if (isThere && this.#fits(to, "ensembles")) this.#add(from, to, () => readFileSync(from));
    else this.#leaveOut(written);
  }

  #addScriptOf(ensemble: IndexedEnsemble, written: string): void {
    const library = this.contents.layerOf(ensemble.path) as Layer;
    const within = { ...this.project, layers: this.contents.layers, local: library, root: library.folder };
    const faults: Fault[] = [];
    const from = findScript(within, written, new YamlLocation(this.contents.index.open(ensemble), faults));
    if (faults.length > 0) this.#leaveOut(written);
    // Inline shell and built-in primitives have no file.
    if (typeof from !== "string") return;
    const owner = this.contents.layerOf(from);
    const path = written.trim().replaceAll("\\", "/");
    const [theirs, ours] = [join(owner?.folder ?? "", "scripts"), join(this.target.folder, "scripts")];
    const to = resolve(ours, isInside(from, theirs) ? relative(theirs, from) : path.replace(/^scripts\//, ""));
    const isPortable = !isAbsolute(path) && !posix.normalize(path).startsWith("../");
    if (owner && isPortable && this.#fits(to, "scripts")) this.#addScript(from, to, owner);
    else this.#leaveOut(written);
  }

  /** `false` if it is in the plan already, which also ends a cycle. */
  #add(from: string, path: string, read: () => string | Uint8Array): boolean {
    const planned = this.#files.get(path);
    if (planned && planned.from !== from) {
      const message = `The library's ${planned.from} and ${from} would both be copied to ${path}. Rename one of them.`;
      throw new OrchestraError("invalid_ensemble", message);
    }
    if (planned) return false;
    this.#files.set(path, { from, path, content: read(), mode: modeOfCopy(from) });
    return true;
  }

  #fits(path: string, folder: "ensembles" | "scripts"): boolean {
    return isInside(path, join(this.target.folder, folder));
  }

  #leaveOut(reference: string): void {
    this.warnings.add(`"${reference}" was not copied: the library lacks it, or its path leads out of its folder.`);
  }

  #textOf(entry: IndexedEnsemble, to: string): string {
    const { target } = this;
    const file = this.contents.index.open(entry);
    const limit = this.project.settings.ensembleFile;
    let text = readText(entry.path, limit);
    // A folder decides the protocol, so a file that changes folders has to state the one that it was written for.
    const isSensitive = mentionsOf(file).some(({ type }) => type === "script" || type === "ensemble");
    if (entry.dialect !== target.dialect && isRecord(file.value)) {
      const stated = isSensitive && !file.value.protocol && { protocol: entry.dialect.name };
      text = inDialect(text, { ...file.value, ...stated }, target.dialect);
    }
    const schema = join(target.folder, ENSEMBLE_SCHEMA);
    return entry.dialect === ORCHESTRA && isFile(schema) ? schemaComment(relative(dirname(to), schema)) + text : text;
  }
}
