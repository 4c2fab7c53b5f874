import { basename, dirname, extname, relative, resolve } from "node:path";
import type { Source } from "@orchestra/core/internal/node";
import { fileSource, isWithin, statOf, textOf } from "./files.ts";
import { LoadedFiles } from "./loaded-files.ts";
import { filesNamedBy, filesOfCommand, type NamedFile, textsIn } from "./named-files.ts";
import { languageOf } from "./references.ts";

/** Renewing what one of these holds is no edit. */
const SECRET_FILE =
  /\.(pem|key|p12|pfx)$|^id_(rsa|ecdsa|ed25519)$|^\.(netrc|npmrc|pgpass)$|(^|[._-])(secrets?|credentials?|password|token|api[_-]?key)(\.\w+)?$/i;

/** What is started, and what it is told. Relative paths start at `cwd`, which is absolute. */
export interface Program {
  readonly cwd: string;
  /** A script, whose own contents are not among its sources. */
  readonly file?: string;
  readonly shell?: string;
  /** A program and its arguments. */
  readonly words?: readonly string[];
  readonly parameters?: unknown;
}

export const watchedSources = (paths: readonly string[] | undefined, cwd: string): Source[] =>
  (paths ?? []).map((path) => fileSource(path, resolve(cwd, path), "watched"));

/** The files that a program could load, and those that its command and parameters name. */
export function programSources({ cwd, file, shell, words = [], parameters }: Program): Source[] {
  const script = file === undefined ? undefined : resolve(cwd, file);
  const inCommand = [...(shell ? filesOfCommand(shell, cwd) : []), ...filesNamedBy(words, cwd)];
  const loaded = new LoadedFiles(cwd);
  if (script) loaded.add(script);
  const modules = new Set(loaded.code);
  for (const [, path] of inCommand) if (languageOf(path) || startsWithShebang(path)) loaded.add(path);

  // A script's folder moves with it, also where that is not inside `cwd`.
  const nameOf = (path: string): string =>
    script && !isWithin(cwd, script) ? `./${relative(dirname(script), path)}` : relative(cwd, path);
  const texts = textsIn(parameters);
  const beside = script ? filesNamedBy(texts, dirname(script)).map(([, path]) => path) : [];
  const files: NamedFile[] = [
    ...[...loaded.code, ...loaded.data, ...beside].map((path) => [nameOf(path), path] as const),
    ...inCommand,
    ...filesNamedBy(texts, cwd),
  ];
  return [...new Map(files.map(([name, path]) => [path, name]))]
    .filter(([path]) => path !== script && (languageOf(path) || !SECRET_FILE.test(basename(path))))
    .map(([path, name]) => fileSource(name, path, modules.has(path) ? "code" : "data"));
}

const startsWithShebang = (path: string): boolean =>
  !extname(path) && (statOf(path)?.size ?? 0) < 1024 * 1024 && textOf(path).startsWith("#!");
