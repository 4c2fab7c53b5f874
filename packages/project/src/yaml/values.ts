import * as z from "zod";

// The kinds of value that files hold. Each message is the remedy that a fault shows.

export const text = z.string("write text here, in quotes if it looks like something else");

export const name = z.union(
  [z.string().min(1, "write a name here"), z.number().transform(String)],
  "write a name here",
);

/** YAML 1.2 reads `yes` and `on` as text, but people still write them. */
export const flag = z.union([z.boolean(), z.stringbool()], "write true or false");

export const wholeNumber = (least: number): z.ZodNumber => {
  const remedy = `write a whole number, ${least} or more`;
  return z.number(remedy).int(remedy).min(least, remedy);
};

export const amount = z.number("write a number, 0 or more").min(0, "write a number, 0 or more");

export const seconds = z.number("write a number of seconds").min(0.001, "write a number of seconds above 0");

export const megabytes = z.number("write a number of megabytes").positive("write a number of megabytes above 0");

export const map = z.record(z.string(), z.unknown(), "write a map: lines of key: value");

/** A key that is taken in silence, to no effect. */
export const ignored = z.unknown();

/** A list, or a single entry in place of one. */
export function listOf<Entry extends z.ZodType>(entry: Entry): z.ZodType<z.output<Entry>[]> {
  return z.union([z.array(entry), entry.transform((one) => [one])], "write a list of names, such as [a, b]");
}

/** One of these words, in any letter case. */
export function oneOf<const Word extends string>(...words: Word[]): z.ZodType<Word> {
  const remedy = `write one of: ${words.join(", ")}`;
  return z.preprocess((word) => (typeof word === "string" ? word.toLowerCase() : word), z.enum(words, remedy));
}

export const toMs = (timeout: number | undefined): number | undefined => timeout && timeout * 1000;

/** The value itself, and every key and value inside it at any depth. */
export function entriesWithin(value: unknown): [string, unknown][] {
  // An alias can lead back to the map that it is in, and a set visits each once.
  const holders = new Set<object>([[value]]);
  for (const holder of holders) {
    for (const held of Object.values(holder)) if (typeof held === "object" && held !== null) holders.add(held);
  }
  return [...holders].flatMap((holder) => Object.entries(holder));
}
