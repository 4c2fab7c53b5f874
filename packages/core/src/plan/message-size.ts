import type { Prompt } from "../task/template.ts";
import type { Composite, PlannedPart } from "../task/work.ts";
import { assumedTemplate, EVERY_DEPENDENCY, templateOf } from "./probe-prompt.ts";

/** Tokens, by the reference that reads them: `input`, `row.title`, or an agent's name. */
export type Sizes = ReadonlyMap<string, number>;

/** How large each thing is that a task is given, in tokens. */
export interface GivenSizes {
  readonly baseInput: number;
  /** The part of the input that agents behind a split are given, if it is known. */
  readonly question?: number;
  /** Of an instance. Its first dependency has this size too. */
  readonly piece?: number;
  /** Its default message goes without the input. */
  readonly isInputLeftOut?: boolean;
  readonly row: Sizes;
  readonly dependencies: Sizes;
  /** The dependencies that a kind of agent adds to the prompt, as a council adds the answers for a reviewer. */
  readonly added: readonly string[];
}

type Count = (text: string) => number;

const sum = (sizes: Iterable<number>): number => [...sizes].reduce((total, size) => total + size, 0);

export const sizeOf = (sizes: Sizes): number => sum(sizes.values());

export const runInput = (sizes: Sizes): GivenSizes => ({
  baseInput: sizes.get("input") ?? 0,
  row: sizes,
  dependencies: new Map(),
  added: [],
});

/** The tokens of a task's message: that of its prompt, or else the default one. */
export function messageSize(prompt: Prompt | undefined, given: GivenSizes, count: Count): number {
  const { baseInput, piece, row, dependencies, added } = given;
  if (!prompt) return (given.isInputLeftOut ? 0 : baseInput) + sum(dependencies.values());
  const { text, references } = templateOf(prompt) ?? assumedTemplate(["base_input", EVERY_DEPENDENCY]);
  const own = { input: piece ?? baseInput, base_input: baseInput, [EVERY_DEPENDENCY]: sum(dependencies.values()) };
  const known = new Map([...row, ...Object.entries({ ...own, ...COUNTERS }), ...dependencies]);
  // What is not known by name, such as a key of a round's answer, is part of some dependency.
  const largest = [...dependencies.values()].reduce((most, size) => Math.max(most, size), 0);
  const uses = usesOf(references, known);
  for (const name of added) if (!uses.has(name)) uses.set(name, 1);
  return count(text) + sum([...uses].map(([source, times]) => times * (known.get(source) ?? largest)));
}

const COUNTERS = { chunk_index: 6, total_chunks: 6, iteration: 4 };

/** How many times each source is filled in. Different fields of one source add up to no more than its whole. */
function usesOf(references: readonly string[], known: Sizes): Map<string, number> {
  const fields = new Map<string, Map<string, number>>();
  for (const reference of references) {
    const keys = reference.split(".");
    let length = keys.length;
    while (length > 0 && !known.has(keys.slice(0, length).join("."))) length--;
    const [source, field = ""] = length > 0 ? [keys.slice(0, length).join("."), keys[length]] : [reference];
    const counts = fields.get(source) ?? new Map<string, number>();
    fields.set(source, counts.set(field, (counts.get(field) ?? 0) + 1));
  }
  const timesOf = (counts: Map<string, number>): number =>
    (counts.get("") ?? 0) + Math.max(0, ...[...counts].map(([field, times]) => (field ? times : 0)));
  return new Map([...fields].map(([source, counts]) => [source, timesOf(counts)]));
}

/** What the parts of a composite start from. An ensemble gets a new input, and any other kind passes its task on. */
export function inside(composite: Composite, given: GivenSizes, count: Count): GivenSizes {
  const { depth, prompt, onePart } = composite;
  if (depth === undefined || onePart) return given;
  const baseInput = prompt || given.piece === undefined ? messageSize(prompt, given, count) : given.piece;
  return { baseInput, row: given.row, dependencies: new Map(), added: [] };
}

/** What a part is given, from what its composite starts from and the answers of the parts before it. */
export function givenTo(part: PlannedPart, outer: GivenSizes, answers: Sizes): GivenSizes {
  if (answers.size === 0) return outer;
  const dependencies = new Map([...outer.dependencies, ...answers]);
  const piece = part.fanOut ? answers.get(part.dependsOn[0] ?? "") : outer.piece;
  // An agent of a graph is sent only the answers that its prompt reads.
  const added = "dependents" in part ? [] : [...outer.added, ...answers.keys()];
  const shown = part.getsQuestionOnly ? (outer.question ?? outer.baseInput) : outer.baseInput;
  const baseInput = part.inputScope === "dependencies" ? 0 : shown;
  return { ...outer, baseInput, piece, dependencies, added };
}

/** For a part that reads a share of its composite's first dependency: its tasks, and what each is given. */
export function shareOf(
  part: PlannedPart,
  outer: GivenSizes,
  isCeiling: boolean,
): { tasks: number; given: GivenSizes } | undefined {
  if (!part.reads) return undefined;
  const [name = "", size = 0] = [...outer.dependencies][0] ?? [];
  const { tasks, tokens } = part.reads(size, isCeiling);
  return { tasks, given: { ...outer, dependencies: new Map(outer.dependencies).set(name, tokens) } };
}

/** The input of a loop's later rounds, from the first one's and the answers of the round before. */
export function carried(composite: Composite, first: GivenSizes, answers: Sizes, count: Count): GivenSizes {
  const { carry } = composite;
  if (!carry) return first;
  const dependencies = new Map(answers).set("output", sum(answers.values()));
  return { ...first, baseInput: messageSize(carry, { ...first, dependencies }, count) };
}
