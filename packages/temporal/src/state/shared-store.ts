import { hash, randomUUID } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { parseJson, stringifyJson } from "@orchestra/core";
import { hideFromGit, makePrivateFolder } from "@orchestra/core/internal/node";
import type { Project } from "@orchestra/project";

const NEWLINE = 0x0a;

/** Setgid, and writable by the group: how a folder is set up for workers that are other users. */
const GROUP_FOLDER = 0o2020;

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** A task's path may be longer than a file's name, and hold any character. */
const nameOf = (path: string): string => hash("sha256", path).slice(0, 32);

/** The folder that a caller and its workers share. */
export function storeFolderOf({ cwd, local }: Project, chosen: string | undefined): string {
  return chosen === undefined ? join(local.folder, "store") : resolve(cwd, chosen);
}

/** One run's files in the shared folder, all JSON Lines. */
export class SharedStore {
  readonly folder: string;
  readonly requestFile: string;
  /** The journals of the runs that this one continues. */
  readonly pastFile: string;
  #pointer: string | undefined;

  constructor(
    readonly root: string,
    readonly run: string,
  ) {
    this.folder = join(root, nameOf(run));
    this.requestFile = join(this.folder, "request.jsonl");
    this.pastFile = join(this.folder, "past.jsonl");
  }

  get hasPast(): boolean {
    return statSync(this.pastFile).size > 0;
  }

  stepFile(step: number): string {
    return join(this.folder, "steps", `${step}.jsonl`);
  }

  taskFile(path: string): string {
    return join(this.folder, "tasks", `${nameOf(path)}.jsonl`);
  }

  clockFile(path: string): string {
    return join(this.folder, "clocks", `${nameOf(path)}.jsonl`);
  }

  create(): void {
    const mode = statSync(this.root, { throwIfNoEntry: false })?.mode;
    const isForGroup = ((mode ?? 0) & GROUP_FOLDER) === GROUP_FOLDER;
    // A folder that Orchestra did not make may hold other things, and keeps its own mode.
    const isOurs = mode === undefined || readLines(join(this.root, ".gitignore"))?.join() === "*";
    if (isOurs && !isForGroup) makePrivateFolder(this.root);
    mkdirSync(this.folder, { recursive: true, mode: isForGroup ? 0o770 : 0o700 });
    hideFromGit(this.folder);
    for (const part of ["steps", "tasks", "clocks"]) mkdirSync(join(this.folder, part), { recursive: true });
    // A journal would make its file for the owner alone. Here the folder decides who may read.
    writeFileSync(this.pastFile, "");
  }

  /** Removes the files of the last run that called this with the same name, which has been killed if they are there. */
  supersede(name: string): void {
    const pointer = join(this.root, `${nameOf(name)}.latest`);
    const [earlier] = readLines(pointer) ?? [];
    if (earlier) new SharedStore(this.root, earlier).remove();
    writeFileSync(pointer, this.run);
    this.#pointer = pointer;
  }

  remove(): void {
    if (this.#pointer) rmSync(this.#pointer, { force: true });
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 2 });
  }
}

/** The file appears whole or not at all. Of two writers the first wins, and the other is told `false`. */
export function writeOnce(file: string, values: Iterable<unknown>): boolean {
  const pending = `${file}.${randomUUID()}.pending`;
  const descriptor = openSync(pending, "w");
  try {
    for (const value of values) appendFileSync(descriptor, `${stringifyJson(value)}\n`);
    fsyncSync(descriptor);
    linkSync(pending, file);
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  } finally {
    closeSync(descriptor);
    rmSync(pending, { force: true });
  }
}

/** `undefined` if there is no such file. */
export function readLines(file: string): string[] | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
  // The whole may be longer than a string can be.
  const lines: string[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf(NEWLINE, start);
    if (end < 0) end = bytes.length;
    if (end > start) lines.push(bytes.toString("utf8", start, end));
  }
  return lines;
}

/** Reads what `writeOnce` wrote. */
export const readValues = <Value>(file: string): Value[] | undefined =>
  readLines(file)?.map((line) => parseJson(line) as Value);
