import { buffer } from "node:stream/consumers";
import yazl from "yazl";

export const SCAN = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q";
export const words = (text, y = 700) => `BT /F 12 Tf 50 ${y} Td (${text}) Tj ET\n`;

/** A PDF with these drawing commands on its pages. Readers rebuild the index that it lacks. */
export function pdf(pages, { trailer = "", font = "/Subtype /Type1 /BaseFont /Helvetica" } = {}) {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(" ")}] >>`,
    ...pages.flatMap((content, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents ${4 + 2 * at} 0 R
        /Resources << /Font << /F << /Type /Font ${font} >> >> >> >>`,
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R ${trailer} >>\n%%EOF\n`;
}

export const paragraph = (text, style = "Normal") =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;

export function docx(body) {
  const zip = new yazl.ZipFile();
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  zip.addBuffer(
    Buffer.from(`<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`),
    "word/document.xml",
  );
  zip.end();
  return buffer(zip.outputStream);
}
