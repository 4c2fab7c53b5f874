import { basename, dirname, join, resolve, sep } from "node:path";
import { isFile, isFolder } from "@orchestra/core/internal/node";
import { filesBelow, isWithin, statOf, textOf } from "./files.ts";
import { type Language, languageOf, languageOfShebang, type References, referencesIn } from "./references.ts";

/** A longer file is a bundle or a binary, which holds what it needs. */
const MAX_PROGRAM_BYTES = 1024 * 1024;

const MODULE_SUFFIXES: Readonly<Record<Language, readonly string[]>> = {
  python: [".py", "/__init__.py", "/__main__.py"],
  javascript: ["", ".js", ".mjs", ".cjs", ".ts", ".json", "/index.js"],
  ruby: ["", ".rb"],
  shell: [".py", "/__init__.py", "/__main__.py", ".js", ".mjs", ".cjs", ".rb"],
};

/** What changes there is the doing of a run or of a tool. */
const RUN_OUTPUT = /(^|\/)(artifacts|node_modules|\.git)\//;

/** The `scripts` folder that holds a file, or else the file's own. */
function homeOf(file: string, cwd: string): string {
  for (let folder = dirname(file); !isWithin(folder, cwd); folder = dirname(folder)) {
    if (basename(folder) === "scripts") return folder;
  }
  return dirname(file);
}

/** The files that an import may load from these folders, with the packages on the way to it. */
export function moduleFiles(module: string, language: Language, folders: readonly string[]): string[] {
  const parts = module.split("/");
  const packages = parts.map((_, at) => `${parts.slice(0, at).join("/") || "."}/__init__.py`);
  const isPackage = language === "python" && (parts.length > 1 || module.startsWith("."));
  const names = [
    ...MODULE_SUFFIXES[language].map((ending) => module + ending),
    ...(isPackage ? packages.slice(1) : []),
  ];
  return folders.flatMap((folder) => names.map((name) => resolve(folder, name))).filter(isFile);
}

/** Matches the end of a path, with a `*` for any part of a name. */
export function suffixPattern(path: string): RegExp {
  const written = path.split(/\*+/);
  // Each further star multiplies the time that a mismatch takes.
  const kept = written.length > 3 ? [written[0] as string, written.at(-1) as string] : written;
  const pieces = kept.map((piece) => piece.replaceAll(/[^\w/-]/g, (sign) => `\\${sign}`));
  return new RegExp(`(^|/)${pieces.join("[^/]*")}$`);
}

/** Without the computed or relative folder that it starts from. An extension alone ends a computed name. */
const tailOf = (path: string): string =>
  path.replace(/^(\*+\/|\.{0,2}\/)+/, "").replace(/^(?=[._-]\w*\.|\.(?!env\b))/, "*");

/** Finds, from their text, the files that programs could load: their modules, and the data that they name. */
export class LoadedFiles {
  /** Programs and modules, the first ones included. */
  readonly code = new Set<string>();
  /** Files and folders. */
  readonly data = new Set<string>();
  readonly #trees = new Map<string, string[]>();

  constructor(private readonly cwd: string) {}

  /** `start` is the folder of the program that was started, where Python looks for modules. */
  add(file: string, start: string = dirname(file)): void {
    if (this.code.has(file)) return;
    this.code.add(file);
    if ((statOf(file)?.size ?? 0) > MAX_PROGRAM_BYTES || file.split(sep).includes("node_modules")) return;
    const text = textOf(file);
    const language = languageOf(file) ?? languageOfShebang(text);
    const references = referencesIn(text, language);
    const [folder, home] = [dirname(file), homeOf(join(start, basename(file)), this.cwd)];
    const outputs = references.outputs.map((path) => suffixPattern(tailOf(path)));
    const found = [
      ...references.modules.flatMap((module) => this.#modules(module, language, references, [folder, start, home])),
      ...references.paths.flatMap((path) => this.#named(path, language, folder, home)),
      ...[...new Set(references.wholePaths)].flatMap((path) => this.#inProject(path, folder, home)),
      ...(references.importsAny ? this.#below(folder).filter((path) => languageOf(path) === language) : []),
      ...(references.readsAny ? this.#below(folder).filter((path) => !languageOf(path)) : []),
    ];
    for (const path of found) {
      if (outputs.some((pattern) => pattern.test(path))) continue;
      if (languageOf(path)) this.add(path, start);
      else this.data.add(path);
    }
    for (const path of this.#folders(references, folder, home)) this.data.add(path);
  }

  #below(folder: string): string[] {
    const files = this.#trees.get(folder) ?? filesBelow(folder);
    this.#trees.set(folder, files);
    return files;
  }

  #modules(module: string, language: Language, { paths }: References, [folder, start, home]: Folders): string[] {
    if (module.startsWith(".")) return moduleFiles(module, language, [folder]);
    if (language === "javascript") return [];
    // A program may add a folder to its search path, and then has named it.
    const added = paths.filter((path) => /^[\w./-]+$/.test(path) && isFolder(resolve(folder, path)));
    const searched = [start, folder, home, ...added.map((path) => resolve(folder, path))];
    return moduleFiles(module, language, [...new Set(searched)]);
  }

  #named(path: string, language: Language, folder: string, home: string): string[] {
    if (!/[./]/.test(path) || path.length > 255) return [];
    const exact = [folder, home, this.cwd].map((base) => resolve(base, path)).filter(isFile);
    // A shell script's programs count wherever they are, as the modules of other languages do.
    const inside = exact.filter((file) => isWithin(home, file) || (language === "shell" && languageOf(file)));
    if (exact.length > 0) return inside;
    const tail = tailOf(path);
    if (!/\w/.test(tail)) return [];
    const beside = resolve(folder, tail);
    if (isFile(beside)) return [beside];
    const pattern = suffixPattern(tail);
    const matching = (top: string): string[] => this.#below(top).filter((file) => pattern.test(file));
    const near = matching(folder);
    // The name of a program with a computed start would match every other script.
    return (near.length > 0 ? near : matching(home)).filter((file) => !(/^\*\.\w+$/.test(tail) && languageOf(file)));
  }

  /** A script runs in the project's root, so a relative path in its text starts there, if not beside it. */
  #inProject(path: string, folder: string, home: string): string[] {
    if (path.length > 255 || RUN_OUTPUT.test(path)) return [];
    const [beside, atRoot] = [resolve(folder, path), resolve(this.cwd, path)];
    return [isWithin(home, beside) ? beside : [], isWithin(this.cwd, atRoot) ? atRoot : []].flat().filter(isFile);
  }

  /** Folders of data. One with code in it is a search path, of which only what is imported counts. */
  #folders({ folders }: References, folder: string, home: string): string[] {
    return folders
      .flatMap((name) => [resolve(folder, tailOf(name)), resolve(this.cwd, name)])
      .filter((path) => isWithin(home, path) && !isWithin(path, folder) && isFolder(path))
      .filter((path) => !this.#below(path).some(languageOf));
  }
}

type Folders = readonly [folder: string, start: string, home: string];
