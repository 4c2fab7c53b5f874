import { readFileSync, statSync } from "node:fs";
import { messageOf, OrchestraError } from "../errors/error.ts";
import { refuseBinary } from "./binary-formats.ts";
import { forgetPipe } from "./forget-pipe.ts";

export const MEGABYTE = 1024 * 1024;

/** A size in megabytes, and the setting that raises it. */
export interface SizeLimit {
  /** The most that is read. */
  readonly mb: number;
  /** An error names it as the remedy. */
  readonly setting?: string;
}

export function tooLarge(what: string, { mb, setting }: SizeLimit): OrchestraError {
  const remedy = setting ? `Split it, or raise ${setting} in config.yaml.` : "Split it.";
  return new OrchestraError("limit_exceeded", `${what} is larger than the limit of ${mb} MB. ${remedy}`);
}

export function unreadable(path: string, cause: unknown): OrchestraError {
  const reasons: Record<string, string> = {
    ENOENT: "there is no such file. Check the path",
    EISDIR: "it is a folder. Name a file",
    EACCES: "permission is denied. Check who may read it",
  };
  const reason = reasons[(cause as NodeJS.ErrnoException).code ?? ""] ?? messageOf(cause);
  return new OrchestraError("invalid_input", `${path} cannot be read: ${reason}.`, { cause });
}

export function readBytes(path: string, limit: SizeLimit): Buffer {
  try {
    if (statSync(path).size <= limit.mb * MEGABYTE) return readFileSync(path);
  } catch (cause) {
    throw unreadable(path, cause);
  } finally {
    forgetPipe();
  }
  throw tooLarge(path, limit);
}

/** Drops a byte order mark. `what` names the bytes in the error. */
export function decodeText(bytes: Uint8Array, what: string): string {
  refuseBinary(bytes, what);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new OrchestraError("invalid_input", `${what} is not UTF-8 text. Save it with the encoding UTF-8.`, { cause });
  }
}

export const withPlainLineEnds = (text: string): string => text.replaceAll(/\r\n?/g, "\n");

/** Every line ends in a line feed, however the file was saved. */
export function readText(path: string, limit: SizeLimit): string {
  return withPlainLineEnds(decodeText(readBytes(path, limit), path));
}
