/** Something wrong in a file, and where. Lines and columns count from 1. */
export interface Fault {
  /** An error stops the file from being used; a warning does not. */
  readonly severity: "error" | "warning";
  /** Its path. */
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** From 1. */
  readonly column: number;
  /** The line itself, and how much of it is at fault. Absent when the fault is the whole file's. */
  readonly excerpt?: { readonly text: string; readonly length: number };
  /** What is wrong. */
  readonly message: string;
  /** What to do about it. */
  readonly remedy?: string;
}
