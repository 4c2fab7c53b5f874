import { hash } from "node:crypto";
import { appendFileSync, closeSync, mkdirSync, openSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { isOrchestraError, messageOf, OrchestraError } from "../errors/error.ts";
import type { Journal } from "../journal/journal.ts";
import { stringifyJson } from "../json/exact-json.ts";
import { is, refuseFaults } from "../options/rules.ts";
import { lock } from "./lock.ts";
import { keepToOwner } from "./private-folder.ts";
import { type JournalCursor, readJournal } from "./read-journal.ts";

/**
 * A journal as JSON Lines, which only its owner can read. A run that is given an existing file resumes from it and
 * adds to its end.
 */
export function fileJournal(path: string): Required<Journal> {
  refuseFaults("fileJournal()", is.string(path, "the path"));
  let unlock: (() => void) | undefined;
  let descriptor: number | undefined;
  let end: JournalCursor | undefined;

  const openAtEnd = (): number => {
    if (end?.isTorn) truncateSync(path, end.offset);
    if (end?.lacksNewline) appendFileSync(path, "\n");
    return openSync(path, "a", 0o600);
  };

  return {
    open() {
      try {
        mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
        keepToOwner(path);
        unlock = lock(path);
      } catch (cause) {
        if (isOrchestraError(cause)) throw cause;
        throw new OrchestraError("storage", `The journal ${path} cannot be written: ${messageOf(cause)}`, { cause });
      }
    },
    read() {
      end = { offset: 0 };
      return readJournal(path, { cursor: end });
    },
    append(record) {
      descriptor ??= openAtEnd();
      // Synchronous, so that the record is with the operating system before anything else happens, a kill included.
      appendFileSync(descriptor, `${stringifyJson(record)}\n`);
    },
    close() {
      if (descriptor !== undefined) closeSync(descriptor);
      descriptor = undefined;
      unlock?.();
    },
    sha256: (text) => hash("sha256", text),
  };
}
