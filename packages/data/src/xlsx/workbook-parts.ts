import { escapeXml } from "./xml-text.ts";

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
/** The ids below it are those of the formats that are built in. */
const FIRST_OWN_FORMAT = 164;

export const SHEET_PART = "xl/worksheets/sheet1.xml";
export const SHEET_START = `${DECLARATION}<worksheet ${MAIN}><sheetData>`;
export const SHEET_END = "</sheetData></worksheet>";

function relationships(targets: Readonly<Record<string, string>>): string {
  const each = Object.entries(targets).map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  return `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

const override = (part: string, type: string): string =>
  `<Override PartName="/${part}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

/** The parts of a workbook with one sheet, but for that sheet and the styles. */
export const fixedParts = (sheet: { readonly name: string; readonly date1904: boolean }): Record<string, string> => ({
  "[Content_Types].xml": [
    `${DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    override("xl/workbook.xml", "sheet.main"),
    override(SHEET_PART, "worksheet"),
    override("xl/styles.xml", "styles"),
    "</Types>",
  ].join(""),
  "_rels/.rels": relationships({ officeDocument: "xl/workbook.xml" }),
  "xl/_rels/workbook.xml.rels": relationships({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
  "xl/workbook.xml": [
    `${DECLARATION}<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><workbookPr date1904="${Number(sheet.date1904)}"/>`,
    `<sheets><sheet name="${escapeXml(sheet.name)}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  ].join(""),
});

/** A style for each number format, in their order. */
export function stylesPart(formats: readonly (number | string)[]): string {
  const idOf = (format: number | string, index: number): number =>
    typeof format === "number" ? format : FIRST_OWN_FORMAT + index;
  const codes = formats.flatMap((format, index) =>
    typeof format === "string" ? `<numFmt numFmtId="${idOf(format, index)}" formatCode="${escapeXml(format)}"/>` : [],
  );
  const plain = 'fontId="0" fillId="0" borderId="0"';
  const styles = formats.map(
    (format, index) => `<xf numFmtId="${idOf(format, index)}" ${plain} xfId="0" applyNumberFormat="1"/>`,
  );
  return [
    `${DECLARATION}<styleSheet ${MAIN}>`,
    codes.length > 0 ? `<numFmts count="${codes.length}">${codes.join("")}</numFmts>` : "",
    '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>',
    '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
    `<cellStyleXfs count="1"><xf numFmtId="0" ${plain}/></cellStyleXfs>`,
    `<cellXfs count="${styles.length}">${styles.join("")}</cellXfs>`,
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  ].join("");
}
