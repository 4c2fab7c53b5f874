import { statSync } from "node:fs";
import { join } from "node:path";
import { type JournalRecord, parseJson } from "@orchestra/core";
import { type Database, openDatabase } from "../files/database.ts";
import { ROWS_FILE } from "../folders/layout.ts";

// A temporary table leaves the log as it is, and SQLite moves it to a file of its own when it is large.
const COPY = `
  CREATE TEMP TABLE results AS SELECT rows.key, records.record FROM records JOIN rows ON rows.id = records.row
    WHERE record ->> 'type' = 'task-end' AND record ->> 'fingerprint' IS NOT NULL AND record ->> '$.outcome.model' IS NULL;
  CREATE INDEX temp.results_by_key ON results (key)`;

/** What the scripts and functions of earlier maps gave for each row, so that a plan can see past them. */
export interface EarlierResults {
  /** Oldest first. `key` is the digest of the row's cells. */
  of(key: number): JournalRecord[];
  close(): void;
}

/** `folders` are those of maps' runs, newest first. One whose log is absent or cannot be read is passed over. */
export function earlierResults(folders: readonly string[]): EarlierResults {
  const databases = folders.toReversed().flatMap((folder) => copied(join(folder, ROWS_FILE)));
  const lookups = databases.map((each) =>
    each.prepare("SELECT record FROM results WHERE key = ? ORDER BY rowid").raw(),
  );
  return {
    of: (key) =>
      lookups.flatMap((each) => each.all([key]) as [string][]).map(([json]) => parseJson(json) as JournalRecord),
    close() {
      for (const database of databases) database.close();
    },
  };
}

function copied(path: string): Database[] {
  let database: Database | undefined;
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.size) return [];
    database = openDatabase(path, { kind: "rows", tables: "" });
    database.exec(`PRAGMA temp_store = FILE; ${COPY}`);
    return [database];
  } catch {
    database?.close();
    return [];
  }
}
