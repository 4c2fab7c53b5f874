// What a task was given when journals had format 1. Arrays closed up over gaps, a cut answer counted as whole,
// and the default message numbered each piece, sent the whole input with it, and labelled no answer.

import { asText } from "../json/exact-json.ts";
import { isPlainJson } from "../json/plain-json.ts";
import { defaultMessage, section } from "../task/default-message.ts";
import { hasValue, type Outcome, pastTense } from "../task/outcome.ts";
import type { Leaf, Task, TaskInput } from "../task/work.ts";
import { listNames } from "../text/suggest.ts";
import { wholeInput } from "./fingerprint.ts";

type Rewording = readonly [today: string, formerly: string];

/** Each value that the task's input may have been digested as. */
export function format1Inputs(task: Task<Leaf>): unknown[][] {
  const { work } = task;
  // No task had a row then.
  const input = task.input.row ? { ...task.input, row: undefined } : task.input;
  const rewordings: Rewording[] = [];
  for (let inner: Task | undefined = task; inner; inner = inner.parent) rewordings.push(...rewordingsOf(inner.input));
  const seenThrough = (change: (outcome: Outcome) => Outcome): TaskInput => ({
    ...input,
    isInputLeftOut: undefined,
    gaps: undefined,
    dependencies: new Map([...input.dependencies].map(([name, outcome]) => [name, change(outcome)])),
  });
  const forms = input.dependencies.size > 0 ? [input, seenThrough(former), seenThrough(unmarked)] : [input];
  return forms.flatMap((form) => {
    try {
      const values = work.identity?.input ? [work.identity.input(form)].flat() : wholeInput(form);
      return [values.map((value) => (isPlainJson(value) ? reworded(value, rewordings) : value))];
    } catch {
      // A prompt that cannot be built from this form was not built from it then.
      return [];
    }
  });
}

function former(outcome: Outcome): Outcome {
  if (!hasValue(outcome)) return outcome;
  const instances = outcome.instances?.map(former);
  const agents = outcome.agents && Object.entries(outcome.agents).map(([name, each]) => [name, former(each)] as const);
  const children = instances ?? agents?.map(([, each]) => each) ?? [];
  const isWhole = outcome.status === "success" && !outcome.degraded;
  return {
    ...outcome,
    status: isWhole || children.every((each) => each.status === "success" || each.bypassed) ? "success" : "partial",
    ...(instances && { instances, value: instances.flatMap((each) => (hasValue(each) ? [each.value] : [])) }),
    ...(agents && { agents: Object.fromEntries(agents) }),
  };
}

/** A template marked nothing in a result that had a value. */
const unmarked = (outcome: Outcome): Outcome =>
  hasValue(outcome) ? { ...(former(outcome) as typeof outcome), status: "success" } : outcome;

const known = new WeakMap<TaskInput, readonly Rewording[]>();

/** A composite's message or array reaches the tasks inside it as text, wherever their own prompts put it. */
function rewordingsOf(task: TaskInput): readonly Rewording[] {
  const values = [...task.dependencies.values()].filter(hasValue);
  const isText =
    task.dependencies.size > 0 &&
    [task.baseInput, ...values.map(({ value }) => value)].every((value) => isPlainJson(value));
  if (!isText) return [];
  const rewordings =
    known.get(task) ??
    [
      [defaultMessage(task), formerMessage(task)] as const,
      ...values.flatMap((each) =>
        each.instances ? [[asText(each.value), asText((former(each) as typeof each).value)] as const] : [],
      ),
    ].filter(([today, formerly]) => today !== formerly);
  known.set(task, rewordings);
  return rewordings;
}

function reworded<Value>(value: Value, rewordings: readonly Rewording[]): Value {
  if (rewordings.length === 0 || value === null) return value;
  if (typeof value === "string") {
    return rewordings.reduce(
      (text, [today, formerly]) => text.replaceAll(today, () => formerly),
      value as string,
    ) as Value;
  }
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => reworded(item, rewordings)) as Value;
  return Object.fromEntries(Object.entries(value).map(([key, held]) => [key, reworded(held, rewordings)])) as Value;
}

function formerMessage({ input, baseInput, chunk, dependencies, inputScope }: TaskInput): string {
  const original = inputScope === "dependencies" ? [] : [section("original_input", "", baseInput)];
  const answers = [...dependencies].slice(chunk ? 1 : 0).flatMap(([name, outcome]) => formerAnswers(name, outcome));
  const piece = chunk && [
    `Work on this piece alone, number ${chunk.index + 1} of ${chunk.total}:`,
    section("piece", ` chunk_index="${chunk.index}" total_chunks="${chunk.total}"`, input),
  ];
  return [...original, ...answers, ...(piece ?? [])].join("\n\n");
}

function formerAnswers(name: string, outcome: Outcome): string[] {
  if (!hasValue(outcome)) return [`There is no answer from ${name}: it ${pastTense(outcome)}.`];
  const { instances = [], truncated, value } = outcome;
  if (instances.length === 0) {
    return [section("answer", ` from=${JSON.stringify(name)}${truncated ? ' truncated="true"' : ""}`, value)];
  }
  const given = instances.flatMap((each, at) => (hasValue(each) ? formerAnswers(`${name}[${at}]`, each) : []));
  const lost = instances.flatMap((each, at) => (hasValue(each) || each.bypassed ? [] : `${name}[${at}]`));
  return lost.length === 0 ? given : [...given, `There is no answer from ${listNames(lost)}: failed or skipped.`];
}
