import { asText } from "../json/exact-json.ts";
import type { Prompt, Template } from "../task/template.ts";

/** Allowed for the words of a function that cannot be called with stand-ins. */
const UNKNOWN_WORDING = " ".repeat(2000);

/** Has no letters, so that it survives a change of case. */
const markOf = (index: number): string => `\u{e000}${index}\u{e001}`;
const MARK = /\u{e000}(\d+)\u{e001}/gu;

const probed = new WeakMap<Prompt, Template | undefined>();

/** A prompt's template. A function is called with stand-ins for its values, and gives `undefined` if it throws. */
export function templateOf(prompt: Prompt): Template | undefined {
  if (prompt.template) return prompt.template;
  if (!probed.has(prompt)) probed.set(prompt, widerOf(probe(prompt, String), probe(prompt, anyValue)));
  return probed.get(prompt);
}

/** For a function that throws: it is taken to hold each of its values once. */
export const assumedTemplate = (references: readonly string[]): Template => ({ text: UNKNOWN_WORDING, references });

function probe(prompt: Prompt, standIn: (mark: string) => unknown): Template | undefined {
  const read: string[] = [];
  const standInFor = (reference: string): unknown => standIn(markOf(read.push(reference) - 1));
  const fieldsUnder = (prefix: string): object =>
    new Proxy({}, { get: (_, key) => (typeof key === "string" ? standInFor(prefix + key) : undefined) });
  const context = { failures: {}, gaps: {}, chunkIndex: 0, totalChunks: 1, iteration: 1, row: fieldsUnder("row.") };
  const [dependencies, outputs] = [fieldsUnder(""), fieldsUnder("")];
  let isEnumerated = false;
  const ownKeys = (): [] => {
    isEnumerated = true;
    return [];
  };
  const given = { ...context, dependencies: new Proxy(dependencies, { ownKeys }), outputs };
  for (const [key, reference] of Object.entries({ input: "input", baseInput: "base_input", output: "output" })) {
    Object.defineProperty(given, key, { get: () => standInFor(reference) });
  }
  try {
    const written = asText(prompt(given as never));
    const shown = [...written.matchAll(MARK)].flatMap(([, index]) => read[Number(index)] ?? []);
    // A value that was read and does not show has been cut or reworded.
    const reworded = [...new Set(read)].filter((reference) => !shown.includes(reference));
    const references = [...shown, ...reworded, ...(isEnumerated ? [EVERY_DEPENDENCY] : [])];
    return { text: written.replaceAll(MARK, ""), references: references.filter((each) => !each.endsWith("toJSON")) };
  } catch {
    return undefined;
  }
}

/** The reference of a function that goes through its dependencies without naming them. */
export const EVERY_DEPENDENCY = "*";

/** Has every field and method, is a list of itself, and reads as the mark. */
function anyValue(mark: string): unknown {
  const value: unknown = new Proxy(() => {}, {
    get(_, key) {
      if (key === Symbol.toPrimitive || key === "toJSON") return () => mark;
      if (key === Symbol.iterator) return () => [value].values();
      return key === "map" ? (each: (item: unknown, index: number) => unknown) => [each(value, 0)] : value;
    },
    apply: () => value,
  });
  return value;
}

/** Text as a stand-in shows what is repeated, and an object shows which fields are read. */
function widerOf(a: Template | undefined, b: Template | undefined): Template | undefined {
  if (!a || !b) return a ?? b;
  const { references } = a.references.length > b.references.length ? a : b;
  return { text: a.text.length > b.text.length ? a.text : b.text, references };
}
