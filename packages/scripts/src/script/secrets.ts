import { listNames } from "@orchestra/core/report";

/** Values by the name of their variable. */
export type Secrets = ReadonlyMap<string, string>;

/** Replaces each secret with `[NAME]` in every string of a JSON value, keys included. */
export function maskSecrets<Value>(value: Value, secrets: Secrets): Value {
  if (secrets.size === 0) return value;
  // The longest goes first, in case one holds another.
  const ordered = [...secrets].sort(([, a], [, b]) => b.length - a.length);

  function maskText(text: string): string {
    return ordered.reduce((masked, [name, secret]) => masked.replaceAll(secret, `[${name}]`), text);
  }

  function mask(item: unknown): unknown {
    if (typeof item === "string") return maskText(item);
    if (typeof item !== "object" || item === null) return item;
    if (Array.isArray(item)) return item.map(mask);
    return Object.fromEntries(Object.entries(item).map(([key, member]) => [maskText(key), mask(member)]));
  }

  return mask(value) as Value;
}

/** How programs such as `gh` and `aws` say that they found no credentials. */
const UNAUTHORISED =
  /credential|unauthori[sz]ed|authenticat|forbidden|\blog ?in\b|\b(api key|access token)|\b40[13]\b/i;

/** What to add to the message of a program that may have failed for lack of a withheld variable. */
export function withheldHint(output: string, withheld: readonly string[], code = ""): string | undefined {
  const words = new Set(`${output}\n${code}`.match(/\w+/g));
  const named = withheld.filter((name) => words.has(name));
  const suspects = named.length === 0 && UNAUTHORISED.test(output) ? withheld : named;
  if (suspects.length === 0) return undefined;
  return `Withheld as secret: ${listNames(suspects, 5)}. To pass a variable on, list it under env.`;
}
