import { createReadStream, existsSync } from "node:fs";
import { messageOf, OrchestraError } from "../errors/error.ts";
import { isWholeRecord, newerFormatOf } from "../journal/check-record.ts";
import { JOURNAL_FORMAT, type JournalRecord } from "../journal/journal.ts";
import { parseJson } from "../json/exact-json.ts";

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const OPENING = '{"format":';

/** How far a file has been read. */
export interface JournalCursor {
  /** The byte at which the next line starts. */
  offset: number;
  /** What follows is a last record that is only partly written. */
  isTorn?: boolean;
  /** The last line that was read has no line ending. */
  lacksNewline?: boolean;
}

interface ReadOptions {
  /** Where to start. It is moved on as records are read. */
  readonly cursor?: JournalCursor;
  /** Is called for each damaged line, which is then skipped. Without it, damage throws, as resuming needs all. */
  readonly onDamage?: () => void;
  /** Only lines with this text are parsed. Searching is many times faster than parsing. */
  readonly containing?: string;
}

/** Yields the records of a file, which may be growing or absent, with one line in memory at a time. */
export async function* readJournal(
  path: string,
  { cursor = { offset: 0 }, onDamage, containing }: ReadOptions = {},
): AsyncGenerator<JournalRecord> {
  if (!existsSync(path)) return;
  const wanted = containing === undefined ? undefined : Buffer.from(containing);
  let [line, isFirst] = [0, cursor.offset === 0 && !onDamage];
  for await (const { bytes, isEnded } of linesOf(path, cursor.offset, onDamage !== undefined)) {
    line++;
    const parsed = wanted && !bytes.includes(wanted) ? null : parse(bytes);
    cursor.isTorn = !parsed && !isEnded && mayBeTorn(bytes, isFirst);
    if (cursor.isTorn) return;
    cursor.offset += bytes.length + Number(isEnded);
    cursor.lacksNewline = !isEnded;
    if (parsed === null) continue;
    if (isWholeRecord(parsed?.value, isFirst)) yield parsed?.value as JournalRecord;
    else if (onDamage && !newerFormatOf(parsed?.value)) onDamage();
    else throw unreadable(`${path}:${line}`, parsed?.value, isFirst);
    isFirst = false;
  }
}

/**
 * A writer cuts a torn record away. So someone's own one-line file must not be taken for one, nor must many records
 * whose line endings an editor changed: a record holds no bare carriage return.
 */
function mayBeTorn(bytes: Buffer, isFirst: boolean): boolean {
  return !bytes.includes(RETURN) && (!isFirst || OPENING.startsWith(bytes.toString("latin1", 0, OPENING.length)));
}

async function* linesOf(
  path: string,
  start: number,
  splitAtReturns: boolean,
): AsyncGenerator<{ bytes: Buffer; isEnded: boolean }> {
  let pending: Buffer[] = [];
  try {
    for await (const chunk of createReadStream(path, { start, highWaterMark: 1 << 18 }) as AsyncIterable<Buffer>) {
      for (let at = splitAtReturns ? chunk.indexOf(RETURN) : -1; at >= 0; at = chunk.indexOf(RETURN, at))
        chunk[at] = NEWLINE;
      let from = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; from = end + 1, end = chunk.indexOf(NEWLINE, from)) {
        const rest = chunk.subarray(from, end);
        yield { bytes: pending.length > 0 ? Buffer.concat([...pending, rest]) : rest, isEnded: true };
        pending = [];
      }
      pending.push(chunk.subarray(from));
    }
  } catch (cause) {
    throw new OrchestraError("storage", `The journal ${path} cannot be read: ${messageOf(cause)}`, { cause });
  }
  const bytes = Buffer.concat(pending);
  if (bytes.length > 0) yield { bytes, isEnded: false };
}

const decoder = new TextDecoder("utf-8", { fatal: true });

/** `null` for a blank line, and `undefined` for one that is not JSON. */
function parse(bytes: Buffer): { value: unknown } | null | undefined {
  try {
    const text = decoder.decode(bytes);
    return text.trim() === "" ? null : { value: parseJson(text) };
  } catch {
    return undefined;
  }
}

function unreadable(place: string, value: unknown, isFirst: boolean): OrchestraError {
  const format = newerFormatOf(value);
  let fault = "the journal is damaged here. Restore it, or delete this line and pay again for what it recorded.";
  if (isFirst) fault = "this is not the start of a journal. Restore the file, or name another.";
  if (format) fault = `the journal has format ${format}, newer than format ${JOURNAL_FORMAT}. Upgrade Orchestra.`;
  return new OrchestraError("invalid_journal", `${place}: ${fault} Nothing was changed.`);
}
