import { type DocumentText, isOrchestraError } from "@orchestra/core";
import { MEGABYTE, type SizeLimit, tooLarge } from "@orchestra/core/internal/node";
import { listNames, messageOf } from "@orchestra/core/report";
import { getDocumentProxy } from "unpdf";
import { type ReadDocument, refusal } from "./document.ts";
import { isPicture, type Pdf, pageText } from "./pdf-page.ts";

const REMEDY = "Run it through OCR, or give it with --attach to a model that reads PDFs.";
const PICTURE_MARK = "[This page is a scan or a picture, which was not read.]";

export async function withPdf<Result>(
  bytes: Uint8Array,
  file: string,
  use: (pdf: Pdf) => Promise<Result>,
): Promise<Result> {
  let lacksEncoding = false;
  // PDF.js asks this for the tables of some East Asian encodings, and drops their text if it gets none.
  class BinaryDataFactory {
    async fetch({ kind }: { kind: string }): Promise<never> {
      lacksEncoding ||= kind === "cMapUrl";
      throw new Error("Not bundled.");
    }
  }
  let pdf: Pdf | undefined;
  try {
    const options = { verbosity: 0, maxImageSize: 0, useWorkerFetch: false, BinaryDataFactory };
    // A copy, as PDF.js takes the buffer over.
    pdf = await getDocumentProxy(new Uint8Array(bytes), options);
    const result = await use(pdf);
    if (!lacksEncoding) return result;
  } catch (cause) {
    if (isOrchestraError(cause)) throw cause;
    if ((cause as Error).name === "PasswordException") {
      throw refusal(`${file} is a PDF that is locked with a password. Save a copy with none, and give that.`, cause);
    }
    throw refusal(`${file} is a PDF that is damaged (${messageOf(cause)}). Export or download it again.`, cause);
  } finally {
    await pdf?.destroy();
  }
  throw refusal(
    `${file} is a PDF with a Chinese, Japanese or Korean encoding that it does not embed, so its text cannot be read. ` +
      "Print it to a new PDF, or give it with --attach to a model that reads PDFs.",
  );
}

export async function readPdf(bytes: Uint8Array, file: string, limit: SizeLimit): Promise<ReadDocument> {
  const pages = await withPdf(bytes, file, async (pdf) => {
    const read: { page: number; text: string; isUnread: boolean }[] = [];
    let size = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const text = await pageText(page);
      size += text.length;
      if (size > limit.mb * MEGABYTE) throw tooLarge(`The text of ${file}`, limit);
      read.push({ page: number, text, isUnread: await isPicture(page, text) });
      page.cleanup();
    }
    return read;
  });
  const unread = pages.filter(({ isUnread }) => isUnread);
  // Slides on a picture each have words of their own. A scanner's stamp differs only in its numbers.
  const stamps = new Set(unread.map(({ text }) => text.replaceAll(/\d/g, "")).filter(Boolean));
  if (stamps.size <= 1 && pages.every(({ text, isUnread }) => isUnread || !text)) {
    throw refusal(
      `${file} is ${unread.length > 0 ? "a scanned PDF: it has pictures, but" : "a PDF with"} no text. ${REMEDY}`,
    );
  }
  const texts = pages.map(({ page, text, isUnread }): DocumentText => {
    return { file, page, text: isUnread ? `${PICTURE_MARK}\n${text}`.trimEnd() : text };
  });
  if (unread.length === 0) return { format: "pdf", texts };
  const numbers = listNames(
    unread.map(({ page }) => String(page)),
    10,
  );
  const which =
    unread.length === 1 ? `page ${numbers} is a scan or a picture` : `pages ${numbers} are scans or pictures`;
  return { format: "pdf", texts, warning: `${file}: ${which}, which the models will not see. ${REMEDY}` };
}
