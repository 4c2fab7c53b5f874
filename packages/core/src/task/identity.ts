import type { TaskInput } from "./work.ts";

/** What decides a leaf's result. A resumed run reuses the result while both parts are unchanged. */
export interface Identity {
  /** What does not depend on the task, such as a script's contents, as JSON. Read once in a run. */
  settings(): unknown;
  /** @internal The settings of its fallbacks, in order. Each counts only for a result that came from it or a later one. */
  readonly fallbacks?: readonly unknown[];
  /** What the task is given, as JSON. Default: the input, and each dependency's status and value. */
  input?(task: TaskInput): unknown;
  /** @internal The files and variables that it may read, as they can be found now. Without a task, those of every task. */
  sources?(task?: TaskInput): readonly Source[];
}

/** The settings of a model's leaf. The token limit is not among them: it decides only an answer that it cuts. */
export interface ModelIdentity {
  readonly provider: string;
  readonly id: string;
  readonly endpoint?: string;
  readonly settings: unknown;
  readonly system?: string;
  readonly temperature?: number;
  readonly schema?: string;
}

/** Digests of what decided a result. Two parts, so that a dry run can say which changed. */
export interface Fingerprint {
  /** Of the agent's model, prompt, code and the like. */
  readonly settings: string;
  /** Of what the task was given. */
  readonly input: string;
  /** Only of an answer that was cut: the token limit that it was asked under, or `null` for none. */
  readonly cutAt?: number | null;
  /** Of the files and variables that the task could read. */
  readonly sources?: SourceDigests;
  /** What the same result is recorded under in a journal of format 1. */
  readonly formerly?: Fingerprint;
}

/** A file, a folder or a variable that decides a leaf's result, and that may change while a run goes on. */
export interface Source {
  /** It goes in the journal, and is the same in a project that was moved. */
  readonly name: string;
  /**
   * - `data` stops counting for a task that writes it.
   * - `watched` was named by the user, so an edit counts even then.
   * - `code` is a module. A change to one is an edit, even if a task was at work at the time.
   */
  readonly role: "data" | "watched" | "code" | "variable";
  /** Of a folder: the files in it, which go on counting for a task that writes some other file there. */
  members?(): readonly Source[];
  readonly isFolder?: boolean;
  /** Of its contents, or `null` if there are none. */
  digest(): string | null;
  /** Changes at every write, even of the same contents, and is cheap. `null` if there is nothing there. */
  stamp(): string | null;
}

/** Digests by the names of sources. One that was absent is left out. */
export type SourceDigests = Readonly<Record<string, string>>;
