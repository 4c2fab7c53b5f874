import { InvalidArgumentError } from "commander";

// The kinds of value that several flags take.

export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 0 or more.");
}

export function count(text: string): number {
  if (/^0*[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

export const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

const isNone = (text: string): boolean => text.toLowerCase() === "none";

export function dollars(text: string): number {
  if (isNone(text)) return Number.POSITIVE_INFINITY;
  if (/^\$?(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(text)) return Number(text.replace("$", ""));
  throw new InvalidArgumentError("Give US dollars with a decimal point, such as 0.25, or none.");
}

export const tokens = (text: string): number => (isNone(text) ? Number.POSITIVE_INFINITY : wholeNumber(text));

export function names(list: string): string[] {
  const given = list.split(",").flatMap((name) => name.trim() || []);
  if (given.length === 0) throw new InvalidArgumentError("Give one or more names, with commas between them.");
  return given;
}

export function days(text: string): number {
  if (!/^\d+(\.\d+)?d?$/.test(text)) throw new InvalidArgumentError("Give a number of days, such as 30.");
  return Number.parseFloat(text);
}

export function share(text: string): number {
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+) ?(%)?$/.exec(text) ?? [];
  // Moving the point keeps 57% exactly 0.57.
  const value = Number(percent ? `${digits}e-2` : digits);
  if (value <= 1) return value;
  throw new InvalidArgumentError("Give a share from 0 to 1, such as 0.85, or a percentage, such as 85%.");
}
