import { stringifyJson } from "@orchestra/core";
import { exactNumber } from "@orchestra/core/internal";

/** A call's arguments as JSON. The library rounds a long integer, so its digits are taken from what the model wrote. */
export function argumentsAsWritten(parsed: unknown, written: string): string {
  const integers = Array.from(written.matchAll(/(?<=[:,[]\s{0,99})-?\d{16,999}(?![\d.eE])/g), ([digits]) => digits);
  const exact = (_key: string, value: unknown): unknown => {
    const at = integers.findIndex((digits) => Number(digits) === value);
    return at < 0 ? value : exactNumber(integers.splice(at, 1).join());
  };
  return stringifyJson(JSON.parse(JSON.stringify(parsed ?? {}), exact));
}
