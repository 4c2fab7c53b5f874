import { OrchestraError } from "../errors/error.ts";
import { parseJson, stringifyJson } from "../json/exact-json.ts";
import type { Journal, JournalRecord } from "./journal.ts";

/** A journal that lasts as long as the process. It keeps JSON, so it reuses exactly what a file would. */
export function memoryJournal(): Required<Pick<Journal, "open" | "read" | "append" | "close">> {
  const lines: string[] = [];
  let isOpen = false;
  return {
    open() {
      if (isOpen) throw new OrchestraError("in_use", "Another run is using this journal. Give each run its own.");
      isOpen = true;
    },
    read: () => lines.map((line) => parseJson(line) as JournalRecord),
    append(record) {
      lines.push(stringifyJson(record));
    },
    close() {
      isOpen = false;
    },
  };
}
