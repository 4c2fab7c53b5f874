import { join } from "node:path";
import { expect, test } from "vitest";
import { readDocument } from "../src/index.ts";
import { folder, readAll } from "./support.ts";
import { docx, paragraph, pdf, SCAN, words } from "./tiny-documents.ts";

const read = (name, content) => readDocument(join(folder({ [name]: content }), name), name, { mb: 1 });
const textsOf = async (name, content) => (await read(name, content)).texts.map(({ text }) => text);

test("a PDF keeps its pages and paragraphs, whatever it is called", async () => {
  const { texts, warning } = await read(
    "a.txt",
    pdf([words("One") + words("two", 686) + words("Three", 640), "", words("Four")]),
  );
  expect(warning).toBeUndefined();
  expect(texts).toEqual(["One\ntwo\n\nThree", "", "Four"].map((text, at) => ({ file: "a.txt", page: at + 1, text })));
});

test("scanned pages among others are named, and marked in their place", async () => {
  const { texts, warning } = await read("a.pdf", pdf([words("One"), SCAN, words("3") + SCAN]));
  expect(warning).toMatch(/^a.pdf: pages 2, 3 are scans/);
  expect(texts.map(({ text }) => text.includes("not read"))).toEqual([false, true, true]);
});

test("a DOCX and a page keep their headings and tables", async () => {
  const cells = ["a", "", "c"].map((text) => `<w:tc>${paragraph(text)}</w:tc>`).join("");
  const body = `${paragraph("Rent", "Heading2")}${paragraph("5 &lt; 6 é")}<w:tbl><w:tr>${cells}</w:tr></w:tbl>`;
  expect(await textsOf("a.DOCX", await docx(body))).toEqual(["## Rent\n\n5 < 6 é\n\n| a | | c |"]);
  const page =
    "\ufeff<head><style>p{}</style><body><h1>Rent</h1><script>x()</script><p><del>5</del> &amp;<table><tr><td colspan=2>a<td>c";
  expect(await textsOf("a.html", page)).toEqual(["# Rent\n\n~~5~~ &\n\n| a | | c |"]);
});

const KEY = `<${"ab".repeat(32)}>`;
const LOCK = `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${KEY} /U ${KEY} >>`;
const JAPANESE = `/Subtype /Type0 /BaseFont /M /Encoding /UniJIS-UCS2-H /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0
  /BaseFont /M /FontDescriptor << /FontName /M /Flags 4 >> >>]`;

test.each([
  ["a.pdf", pdf([SCAN, ""]), /a.pdf is a scanned PDF.*--attach/],
  ["a.pdf", pdf([1, 2].map((page) => `${SCAN}\n${words(`Scan ${page}`)}`)), /a.pdf is a scanned PDF/],
  ["a.pdf", pdf([words("x")], { trailer: LOCK }), /a.pdf is a PDF that is locked/],
  ["a.pdf", pdf([words("ab")], { font: JAPANESE }), /a.pdf is a PDF with a Chinese, Japanese/],
  ["a.pdf", "%PDF-1.4\n1 0", /a.pdf is a PDF that is damaged/],
  ["a.pdf", "", /a.pdf is named as a PDF, but is none/],
  ["a.PDF", "<h1>Not found</h1>", /a.PDF is named as a PDF, but is none/],
  ["a.docx", "plain", /a.docx is a damaged DOCX/],
  ["a.docx", Buffer.from("d0cf11e0", "hex"), /a.docx is locked/],
  ["a.html", "<script>draw()</script>", /a.html holds no text/],
])("%s is refused with its cause (%#)", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test("a zip bomb is refused, even if it lies about its size", async () => {
  const size = Buffer.alloc(4);
  const bomb = await docx(" ".repeat(34_000_000));
  await expect(read("a.docx", bomb)).rejects.toThrow(/a.docx unpacks to .* zip bomb/);
  size.writeUInt32LE(500);
  size.copy(bomb, bomb.lastIndexOf("PK\x01\x02") + 24);
  await expect(read("a.docx", bomb)).rejects.toThrow(/a.docx is a damaged DOCX \(too many bytes/);
});

test("a folder's rows are read in the same way", async () => {
  const cwd = folder({ "a.pdf": pdf([words("One")]), "b.docx": await docx(paragraph("Two")), "~$b.docx": "\0" });
  expect((await readAll(".", { cwd })).values).toEqual([
    { file: "a.pdf", input: '<document file="a.pdf" page="1">\nOne\n</document>' },
    { file: "b.docx", input: "Two" },
  ]);
});
