import { format as formatted, getFormatFromId, isDateFormat, isPercentFormat } from "numfmt";
import type { TypedCell } from "../table/cell.ts";

/** A cell, with what a model should see if that is not its plain value. */
export interface SheetCell extends TypedCell {
  readonly shown?: string;
}

const DAYS_FROM_1900_TO_1904 = 1462;
const DAY_MS = 86_400_000;
/** The day after 9999-12-31. */
const END_OF_DATES = 2_958_466;

/** A workbook stores dates, times and padded ids as numbers, and only their format tells them apart. */
export function numberReader(format: number | string, date1904: boolean): (value: string) => SheetCell {
  const code = typeof format === "string" ? format : getFormatFromId(format) || "General";
  const [isDate, isPercent, isPadded] = [isDateFormat(code), isPercentFormat(code), /^0(0|\\?-| )*0$/.test(code)];
  const bare = code.replaceAll(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]/gi, "");
  const isDuration = /\[[hms]/i.test(bare);
  const [hasTime, hasDay] = [/[hs]/i.test(bare), /[dy]/i.test(bare)];

  function dateText(serial: number): string {
    // A day's fraction is rarely exact, and 10:00 must not become 09:59:59.999.
    const ms = Math.round(serial * DAY_MS);
    const fraction = ms % 1000 === 0 ? "" : `.${String(ms % 1000).padStart(3, "0")}`;
    const days = Math.floor(ms / 1000) / 86_400;
    if (isDuration) return formatted("[h]:mm:ss", days) + fraction;
    const time = formatted("hh:mm:ss", days) + fraction;
    if (hasTime && !hasDay && days < 1) return time;
    const date = formatted("yyyy-mm-dd", Math.floor(days) + (date1904 ? DAYS_FROM_1900_TO_1904 : 0));
    return hasTime || ms % DAY_MS !== 0 ? `${date}T${time}` : date;
  }

  return (value) => {
    const [number, xlsx] = [Number(value), { value, format }];
    if (!Number.isFinite(number)) return { type: "text", text: value };
    if (isDate && number >= 0 && number < END_OF_DATES) return { type: "date", text: dateText(number), xlsx };
    if (isPadded && Number.isSafeInteger(number)) return { type: "text", text: formatted(code, number), xlsx };
    const text = /^-?[1-9]\d*$/.test(value) ? value : String(number);
    return { type: "number", text, xlsx, ...(isPercent && { shown: `${Number((number * 100).toPrecision(15))}%` }) };
  };
}
