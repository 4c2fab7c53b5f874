import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { OrchestraError } from "@orchestra/core";
import { MEGABYTE } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import { SaxesParser } from "saxes";
import yauzl from "yauzl";
import type { InputFile } from "../read/input-file.ts";

/** Names come without their namespace's prefix, which each program chooses for itself. */
export interface XmlHandlers {
  open?(name: string, attributes: Readonly<Record<string, string>>): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** A ZIP archive of XML parts. */
export interface Archive {
  has(part: string): boolean;
  /** Yields after each piece of the part. */
  stream(part: string, handlers: XmlHandlers): AsyncGenerator<void>;
  /** For a part whose content is kept in memory. One that is missing is empty. */
  read(part: string | undefined, handlers: XmlHandlers, mostMb?: number): Promise<void>;
  /** Unpacks every part and keeps none, to see that each has the size that it declares. */
  verify(mostXmlMb: number): Promise<void>;
}

/** A sheet packs to a tenth or so. A hundredth is where Apache POI, too, takes a part for a zip bomb. */
const MOST_RATIO = 100;
const SMALL_PART_MB = 32;
const MOST_PARTS = 10_000;
const PIECE_BYTES = 64 * 1024;

const WORKBOOK = {
  kind: "workbook",
  ifDamaged: "Save it again, as .xlsx or as CSV.",
  ifLarge: "If it is a real table, save it as CSV.",
};

export async function openArchive(file: InputFile, wording = WORKBOOK): Promise<Archive> {
  const entries = new Map<string, yauzl.Entry>();
  const options = { autoClose: false, lazyEntries: true };
  const refuse = (cause: unknown): never => {
    if (cause instanceof OrchestraError) throw cause;
    const message = `${file.name} is a damaged ${wording.kind} (${messageOf(cause)}). ${wording.ifDamaged}`;
    throw new OrchestraError("invalid_input", message, { cause });
  };
  const tooLarge = (why: string): OrchestraError =>
    new OrchestraError("limit_exceeded", `${file.name} ${why}. ${wording.ifLarge}`);

  const zip = await yauzl.fromRandomAccessReaderPromise(new RangeReader(file), file.size, options).catch(refuse);
  if (zip.entryCount > MOST_PARTS) throw tooLarge(`has more than ${MOST_PARTS} parts`);
  try {
    for await (const entry of zip.eachEntry()) {
      const part = entry.fileName.toLowerCase();
      // One would hide the other from the checks.
      if (entries.has(part)) throw new Error(`it has ${part} twice`);
      entries.set(part, entry);
    }
  } catch (cause) {
    refuse(cause);
  }
  // The library stops at the size that an entry declares, so these sizes can be trusted.
  const unpacked = [...entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (unpacked > Math.max(SMALL_PART_MB * MEGABYTE, file.size * MOST_RATIO)) {
    throw tooLarge(`unpacks to more than ${MOST_RATIO} times its size, as a zip bomb does`);
  }

  async function* stream(part: string, handlers: XmlHandlers): AsyncGenerator<void> {
    try {
      const entry = entries.get(part.toLowerCase());
      if (!entry) throw new Error(`it lacks ${part}`);
      const [parser, decoder] = [parserFor(handlers), new TextDecoder("utf-8", { fatal: true })];
      for await (const bytes of await zip.openReadStreamPromise(entry)) {
        parser.write(decoder.decode(bytes, { stream: true }));
        yield;
      }
      parser.close();
    } catch (cause) {
      refuse(cause);
    }
  }

  return {
    stream,
    has: (part) => entries.has(part.toLowerCase()),
    async verify(mostXmlMb) {
      for (const [part, entry] of entries) {
        const isLarge = part.endsWith(".xml") && entry.uncompressedSize > mostXmlMb * MEGABYTE;
        if (isLarge) throw tooLarge(`has more than ${mostXmlMb} MB in ${part}`);
        await zip
          .openReadStreamPromise(entry)
          .then((bytes) => finished(bytes.resume()))
          .catch(refuse);
      }
    },
    async read(part, handlers, mostMb = SMALL_PART_MB) {
      const entry = entries.get(part?.toLowerCase() ?? "");
      if (!entry) return;
      if (entry.uncompressedSize > mostMb * MEGABYTE) throw tooLarge(`has more than ${mostMb} MB in ${part}`);
      for await (const _ of stream(entry.fileName, handlers));
    },
  };
}

function parserFor({ open, text, close }: XmlHandlers): SaxesParser<{ position: false; xmlns: false }> {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  if (open) parser.on("opentag", (tag) => open(local(tag.name), tag.attributes));
  if (close) parser.on("closetag", (tag) => close(local(tag.name)));
  if (text) for (const event of ["text", "cdata"] as const) parser.on(event, text);
  return parser;
}

class RangeReader extends yauzl.RandomAccessReader {
  readonly #file: InputFile;

  constructor(file: InputFile) {
    super();
    this.#file = file;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    const file = this.#file;
    function* pieces(): Generator<Buffer> {
      for (let at = start; at < Math.min(end, file.size); at += PIECE_BYTES)
        yield file.read(at, Math.min(PIECE_BYTES, end - at));
    }
    return Readable.from(pieces(), { objectMode: false });
  }
}
