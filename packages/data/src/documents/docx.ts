import { messageOf } from "@orchestra/core/report";
import mammoth from "mammoth";
import { inMemory } from "../read/input-file.ts";
import { openArchive } from "../xlsx/archive.ts";
import { refusal } from "./document.ts";
import { htmlText } from "./html.ts";

const REMEDY = "Save it again, as .docx or as PDF.";
const WORDING = { kind: "DOCX", ifDamaged: REMEDY, ifLarge: "If it is a real document, save it as PDF." };

/** The converter holds some thirty times a part's size in memory. A page takes about 20 KB. */
const MOST_XML_MB = 32;

export async function docxText(bytes: Buffer, file: string): Promise<string> {
  if (bytes.subarray(0, 4).toString("hex") === "d0cf11e0") {
    throw refusal(`${file} is locked with a password, or is in Word's old format. Save it as .docx with no password.`);
  }
  // The converter believes no size that the archive declares, so they are all tried first.
  await (await openArchive(inMemory(bytes, file), WORDING)).verify(MOST_XML_MB);
  const options = {
    styleMap: ["p.Title => h1:fresh", "comment-reference => sup"],
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
  };
  const { value } = await mammoth.convertToHtml({ buffer: bytes }, options).catch((cause: unknown) => {
    throw refusal(`${file} is a damaged DOCX (${messageOf(cause)}). ${REMEDY}`, cause);
  });
  return htmlText(value, file);
}
