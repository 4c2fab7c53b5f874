import { type getDocumentProxy, getResolvedPDFJS } from "unpdf";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Pdf["getPage"]>>;

// Node 20 lacks this. Without it PDF.js silently stops listing a page's drawing at the first font, and a scan is missed.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
      const moved = new Uint8Array(structuredClone(this, { transfer: [this] }));
      const fixed = new Uint8Array(length);
      fixed.set(moved.subarray(0, length));
      return fixed.buffer;
    },
  });
}

/** A step down of more than this many times the type's size starts a paragraph. */
const PARAGRAPH_GAP = 1.7;

/** Its lines, and then what was typed into its form. */
export async function pageText(page: Page): Promise<string> {
  let text = "";
  let lastY: number | undefined;
  for (const item of (await page.getTextContent()).items) {
    if (!("str" in item)) continue;
    const y = item.transform[5] as number;
    if (item.str.trim()) {
      if (text.endsWith("\n") && lastY !== undefined && lastY - y > PARAGRAPH_GAP * item.height) text += "\n";
      lastY = y;
    }
    text += item.hasEOL ? `${item.str}\n` : item.str;
  }
  const fields = (await page.getAnnotations()).filter(({ fieldValue }) => fieldValue?.length);
  const filled = new Set(fields.map(({ fieldName, fieldValue }) => `${fieldName}: ${fieldValue}`));
  return [text.trim(), ...filled].join("\n").trim();
}

/** A scan may have a stamp or a page number as real text, but no more than this. */
const MOST_STAMP_CHARACTERS = 200;
/** With fewer shapes, a page without text has only rules or a frame. */
const FEWEST_OUTLINES = 20;

/** Whether what the page shows is a picture and not text: a scan, or letters that were turned into shapes. */
export async function isPicture(page: Page, text: string): Promise<boolean> {
  if (text.length > MOST_STAMP_CHARACTERS) return false;
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const { width, height } = page.getViewport({ scale: 1 });
  // Images are not decoded, but each is a unit square that a transform stretches to its size.
  const saved: number[] = [];
  let [scale, area] = [1, 0];
  for (const [at, operator] of fnArray.entries()) {
    if (operator === OPS.save) saved.push(scale);
    else if (operator === OPS.restore) scale = saved.pop() ?? 1;
    else if (operator === OPS.transform) {
      const [a, b, c, d] = argsArray[at];
      scale *= Math.abs(a * d - b * c);
      area += scale;
    }
  }
  if (text) return area > (width * height) / 2;
  const shapes = fnArray.filter((operator) => operator === OPS.constructPath).length;
  return area > (width * height) / 100 || shapes >= FEWEST_OUTLINES;
}
