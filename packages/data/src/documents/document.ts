import { type DocumentText, OrchestraError } from "@orchestra/core";

/** What was read from one file. */
export interface ReadDocument {
  /** `"text"` is any file that needed no converting. */
  readonly format: "text" | "pdf" | "docx" | "html";
  /** One for each page of a PDF, and one for any other file. */
  readonly texts: readonly DocumentText[];
  /** Says which part of the file could not be read. The text says so too, in that part's place. */
  readonly warning?: string;
}

export const refusal = (message: string, cause?: unknown): OrchestraError =>
  new OrchestraError("invalid_input", message, { cause });
