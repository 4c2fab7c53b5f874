import { isUtf8 } from "node:buffer";
import type { SchemaElement } from "hyparquet";
import { parseFloat16 } from "hyparquet/src/convert.js";
import { cellOf, type StoredCell } from "../table/cell.ts";

const DIGITS: Readonly<Record<string, number>> = { MILLIS: 3, MICROS: 6, NANOS: 9 };
const JULIAN_DAY_OF_1970 = 2_440_588n;
const DAY_SECONDS = 86_400n;

const bytesOf = (value: unknown): Buffer => {
  const { buffer, byteOffset, byteLength } = value as Uint8Array;
  return Buffer.from(buffer, byteOffset, byteLength);
};

/** Gives a stored value the meaning that its column's annotation says. The value is not null. */
export function leafReader(element: SchemaElement): (value: unknown) => StoredCell {
  const { type, converted_type: converted = "", logical_type: logical } = element;
  const kind = logical?.type ?? converted.split("_")[0];
  const digits = DIGITS[logical && "unit" in logical ? logical.unit : (converted.split("_")[1] ?? "")] ?? 3;
  const date = (text: string): StoredCell => ({ type: "date", text });
  const whole = (value: unknown): bigint => BigInt(value as number | bigint);

  if (kind === "DECIMAL") {
    const scale = logical?.type === "DECIMAL" ? logical.scale : (element.scale ?? 0);
    return (value) => ({
      type: "number",
      text: decimalText(value instanceof Uint8Array ? signed(bytesOf(value)) : whole(value), scale),
    });
  }
  if (kind === "DATE") return (days) => date(timestampText(whole(days) * DAY_SECONDS, 0).replace(/T.*/, ""));
  if (kind === "TIME") return (ticks) => date(timestampText(whole(ticks), digits).replace(/.*T/, ""));
  if (kind === "TIMESTAMP") {
    const zone = logical?.type === "TIMESTAMP" && !logical.isAdjustedToUTC ? "" : "Z";
    return (ticks) => date(timestampText(whole(ticks), digits) + zone);
  }
  if (type === "INT96") {
    return (value) => {
      const days = BigInt(bytesOf(value).readInt32LE(8)) - JULIAN_DAY_OF_1970;
      return date(timestampText(days * DAY_SECONDS * 10n ** 9n + bytesOf(value).readBigInt64LE(0), 9));
    };
  }
  if (kind === "UINT" || (logical?.type === "INTEGER" && !logical.isSigned)) {
    return (value) => cellOf(BigInt.asUintN(type === "INT64" ? 64 : 32, whole(value)));
  }
  if (kind === "UUID")
    return (value) =>
      bytesOf(value)
        .toString("hex")
        .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  if (kind === "FLOAT16") return (value) => cellOf(parseFloat16(value as Uint8Array));
  if (type === "FLOAT") return (value) => cellOf(shortestFloat(value as number));
  return (value) =>
    value instanceof Uint8Array ? bytesOf(value).toString(isUtf8(value) ? "utf8" : "base64") : cellOf(value);
}

const signed = (bytes: Buffer): bigint => BigInt.asIntN(bytes.length * 8, BigInt(`0x0${bytes.toString("hex")}`));

function decimalText(unscaled: bigint, scale: number): string {
  if (scale <= 0) return String(unscaled);
  const digits = String(unscaled < 0n ? -unscaled : unscaled).padStart(scale + 1, "0");
  return `${unscaled < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** ISO 8601 for a count of ticks since 1970, each a second to so many decimal digits. */
function timestampText(ticks: bigint, digits: number): string {
  const perSecond = 10n ** BigInt(digits);
  const fraction = ((ticks % perSecond) + perSecond) % perSecond;
  const time = new Date(Number((ticks - fraction) / perSecond) * 1000);
  // Some databases store "infinity" as the largest count.
  if (Number.isNaN(time.getTime())) return String(ticks);
  const decimals =
    fraction === 0n
      ? ""
      : `.${String(fraction)
          .padStart(digits, "0")
          .replace(/(000)+$/, "")}`;
  return time.toISOString().replace(".000Z", decimals);
}

/** 0.1, and not the 0.10000000149011612 that the same 32 bits are as a double. */
function shortestFloat(value: number): number {
  for (let digits = 6; digits < 10; digits++) {
    const shorter = Number(value.toPrecision(digits));
    if (Math.fround(shorter) === value) return shorter;
  }
  return value;
}
