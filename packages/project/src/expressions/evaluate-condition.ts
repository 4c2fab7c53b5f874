import { isDeepStrictEqual } from "node:util";
import { OrchestraError } from "@orchestra/core";
import { exactNumber } from "@orchestra/core/internal";
import { asText } from "@orchestra/core/report";
import type { Comparison, Condition } from "./parse-condition.ts";
import { follow, itemsOf, parsedIfJson } from "./paths.ts";
import { keysAfter } from "./references.ts";

const LONGEST_SHOWN = 40;

/** `and`, `or` and `any` stop as soon as they know. `valueAt` gives `undefined` for an agent that was not called for. */
export function holds(condition: Condition, valueAt: (reference: string) => unknown): boolean {
  const valueOfPart = (part: Condition): unknown => {
    switch (part.type) {
      case "value":
        return part.value;
      case "reference":
        return plain(valueAt(part.reference));
      case "any": {
        const list = valueAt(part.list.reference);
        const items = list === undefined ? [] : itemsOf(list, usageOf(part.list.reference));
        return items.some((item) =>
          holds(part.test, (reference) => {
            const keys = keysAfter("item", reference);
            return keys ? follow(item, keys, usageOf(reference)) : valueAt(reference);
          }),
        );
      }
      case "not":
        return !holds(part.operand, valueAt);
      case "and":
        return holds(part.left, valueAt) && holds(part.right, valueAt);
      case "or":
        return holds(part.left, valueAt) || holds(part.right, valueAt);
      default:
        return compare(part.type, valueOfPart(part.left), valueOfPart(part.right));
    }
  };
  return isTrue(valueOfPart(condition));
}

const usageOf = (reference: string): string => `The condition uses \${${reference}}`;

/** A model's `false` is text, and its reply often ends in a line break. */
function plain(value: unknown): unknown {
  if (typeof value !== "string") return value ?? null;
  const text = value.trim();
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  const parsed = parsedIfJson(text);
  // A version such as 1.10, or a long id, would be another as a number.
  return typeof parsed === "number" && String(parsed) !== text ? text : parsed;
}

/** As in Python, an empty list or object is false. So is the `0.0` that a script prints. */
function isTrue(value: unknown): boolean {
  if (typeof value === "string" && /^-?0\.0+$/.test(value)) return false;
  return typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

export function compare(comparison: Comparison, written: unknown, other: unknown): boolean {
  const [left, right] = [inKindOf(other, written), inKindOf(written, other)];
  if (comparison === "==" || comparison === "!=") {
    return (left === right || isDeepStrictEqual(left, right)) === (comparison === "==");
  }
  if (isNumeral(left) && isNumeral(right)) return compare(comparison, exactNumber(left), exactNumber(right));
  if (!(isNumber(left) && isNumber(right)) && !(typeof left === "string" && typeof right === "string")) {
    const message = `${comparison} takes two numbers or two texts, but got ${shown(left)} and ${shown(right)}.`;
    throw new OrchestraError("invalid_input", message);
  }
  const [a, b] = [left, right] as [number, number];
  return { "<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b }[comparison];
}

const isNumber = (value: unknown): boolean => typeof value === "number" || typeof value === "bigint";

const isNumeral = (value: unknown): value is string =>
  typeof value === "string" && value.length < 1000 && /^-?\d+(\.\d+)?(e[-+]\d+)?$/i.test(value);

/** Models write `"7"` for 7 and `"true"` for true, so text that spells the other side's kind is read as that. */
function inKindOf(other: unknown, value: unknown): unknown {
  // A large number stands for the digits that it prints, which are not quite its binary value.
  if (typeof other === "bigint" && /^-?\d+$/.test(typeof value === "number" ? String(value) : "")) {
    return BigInt(String(value));
  }
  if (isNumber(other) && isNumeral(value)) return inKindOf(other, exactNumber(value));
  if (typeof value !== "string") return value;
  return typeof other === "boolean" && /^(true|false)$/i.test(value) ? value.toLowerCase() === "true" : value;
}

function shown(value: unknown): string {
  const text = typeof value === "string" ? JSON.stringify(value) : asText(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}
