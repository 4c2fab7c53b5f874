import { posix } from "node:path";
import { OrchestraError } from "@orchestra/core";
import type { Archive } from "./archive.ts";
import { unescapeText } from "./xml-text.ts";

export interface Sheet {
  readonly name: string;
  readonly part: string;
  readonly isHidden: boolean;
}

/** What all of a workbook's sheets share. */
export interface Workbook {
  readonly sheets: readonly Sheet[];
  readonly strings: readonly string[];
  /** For each style, its number format: the id of one that is built in, or a code. */
  readonly formats: readonly (number | string)[];
  /** Whether days are counted from 1904, and not from 1900. */
  readonly date1904: boolean;
}

const MOST_STRINGS_MB = 512;

export async function readWorkbook(archive: Archive, name: string): Promise<Workbook> {
  const main =
    (await relationsOf(archive, "")).find(({ type }) => type === "officeDocument")?.part ?? "xl/workbook.xml";
  if (!archive.has(main) || !/workbook[^/]*\.xml$/i.test(main)) {
    const message = `${name} is a ZIP archive or a document, and no .xlsx workbook. Unpack it, or save it as .xlsx or as CSV.`;
    throw new OrchestraError("invalid_input", message);
  }
  const relations = await relationsOf(archive, main);
  const partOf = (wanted: string): string | undefined => relations.find(({ type }) => type === wanted)?.part;
  const sheets: Sheet[] = [];
  let date1904 = false;
  await archive.read(main, {
    open(tag, attributes) {
      if (tag === "workbookPr") date1904 ||= /^(1|true)$/.test(attributes.date1904 ?? "");
      if (tag !== "sheet") return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      const { part } = relations.find((each) => each.id === id && each.type === "worksheet") ?? {};
      if (part)
        sheets.push({
          name: unescapeText(attributes.name ?? ""),
          part,
          isHidden: /hidden/i.test(attributes.state ?? ""),
        });
    },
  });
  const strings = await stringsOf(archive, partOf("sharedStrings"));
  return { sheets, strings, formats: await formatsOf(archive, partOf("styles")), date1904 };
}

async function relationsOf(archive: Archive, part: string): Promise<{ id: string; type: string; part: string }[]> {
  const folder = posix.dirname(part);
  const relations: { id: string; type: string; part: string }[] = [];
  await archive.read(posix.join(folder, "_rels", `${posix.basename(part)}.rels`), {
    open(_tag, { Id = "", Type = "", Target = "" }) {
      relations.push({ id: Id, type: posix.basename(Type), part: posix.resolve("/", folder, Target).slice(1) });
    },
  });
  return relations;
}

/** Joins the runs of rich text, and leaves out the phonetic guides of Japanese. */
async function stringsOf(archive: Archive, part: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  let [string, isText, isPhonetic] = ["", false, false];
  const handlers = {
    open(tag: string): void {
      isPhonetic ||= tag === "rPh";
      isText = tag === "t" && !isPhonetic;
    },
    text(text: string): void {
      if (isText) string += text;
    },
    close(tag: string): void {
      isText = false;
      isPhonetic &&= tag !== "rPh";
      if (tag !== "si") return;
      strings.push(unescapeText(string));
      string = "";
    },
  };
  await archive.read(part, handlers, MOST_STRINGS_MB);
  return strings;
}

async function formatsOf(archive: Archive, part: string | undefined): Promise<(number | string)[]> {
  const codes = new Map<number, string>();
  const formats: (number | string)[] = [];
  let list = "";
  await archive.read(part, {
    open(tag, { numFmtId = "0", formatCode = "" }) {
      if (/^(numFmts|cellStyleXfs|cellXfs|dxfs)$/.test(tag)) list = tag;
      if (tag === "numFmt" && list === "numFmts") codes.set(Number(numFmtId), formatCode);
      if (tag === "xf" && list === "cellXfs") formats.push(codes.get(Number(numFmtId)) ?? Number(numFmtId));
    },
  });
  return formats;
}
