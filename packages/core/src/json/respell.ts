// TypeScript is camelCase, and the JSON that commands print and store is snake_case.

/** A camelCase key in snake_case. */
type Snake<Key> = Key extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${Snake<Rest>}`
  : Key;

/** The same data with its keys in snake_case, at every depth. */
export type InSnakeCase<Data> = Data extends readonly unknown[]
  ? { readonly [Index in keyof Data]: InSnakeCase<Data[Index]> }
  : Data extends object
    ? { readonly [Key in keyof Data as Snake<Key>]: InSnakeCase<Data[Key]> }
    : Data;

/** What a key in `verbatim` holds is not ours to respell, such as a model's answer. Those keys are in camelCase. */
export function inSnakeCase(data: unknown, verbatim: readonly string[]): unknown {
  return respell(data, toSnake, verbatim);
}

export function inCamelCase(data: unknown, verbatim: readonly string[]): unknown {
  return respell(data, toCamel, verbatim);
}

const toSnake = (key: string): string => key.replaceAll(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

const toCamel = (key: string): string => key.replaceAll(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());

function respell(data: unknown, spell: (key: string) => string, verbatim: readonly string[]): unknown {
  if (Array.isArray(data)) return data.map((item) => respell(item, spell, verbatim));
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, held]) => [
      spell(key),
      verbatim.includes(toCamel(key)) ? held : respell(held, spell, verbatim),
    ]),
  );
}
