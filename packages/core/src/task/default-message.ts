import { withoutAttachment } from "../documents/item-attachment.ts";
import { isPiece, messageTextOf, pieceSection } from "../documents/piece.ts";
import { quoted } from "../documents/tags.ts";
import { asText } from "../json/exact-json.ts";
import { storable } from "../json/plain-json.ts";
import { hasValue, type Outcome, pastTense } from "./outcome.ts";
import type { TaskInput } from "./work.ts";

/** How much of an item labels the answer to it. */
const LABEL_LENGTH = 80;

/** What a model is sent when its agent has no prompt of its own. */
export function defaultMessage(task: TaskInput): string {
  const { input, baseInput, chunk, dependencies, inputScope, isInputLeftOut } = task;
  if (dependencies.size === 0) return messageTextOf(input);
  const upstream = [...dependencies];
  const [source, piece] = (chunk && upstream.shift()) || [];
  const isLeftOut = inputScope === "dependencies" || isInputLeftOut || (task.isQuestionOnly && baseInput === "");
  const original = isLeftOut ? [] : [section("original_input", "", baseInput)];
  const sections = [...original, ...upstream.flatMap(([name, end]) => answers(name, end))];
  // The piece comes last, so that instances share the start of their message. It has no number, so that the message
  // stays the same when the array grows.
  if (piece && hasValue(piece)) sections.push("Work on this piece alone:", pieceOf(input, marksOf(piece)));
  else if (piece) sections.push(`There is no piece from ${source}: it ${pastTense(piece)}.`);
  return sections.join("\n\n");
}

const pieceOf = (item: unknown, marks: string): string =>
  isPiece(item) ? pieceSection(item, marks) : section("piece", marks, item);

export function section(tag: string, attributes: string, value: unknown): string {
  return `<${tag}${attributes}>\n${messageTextOf(value)}\n</${tag}>`;
}

function marksOf({ status, truncated, missing = [] }: Outcome): string {
  if (truncated) return ' truncated="true"';
  return status === "partial" ? ` partial=${JSON.stringify(missing.join("; ").replaceAll('"', "'"))}` : "";
}

// A failure's cause stays out: it can hold paths or a script's stderr, which are not the vendor's business.
// So does its item, which may be what made a model fail.
function answers(name: string, outcome: Outcome, item?: unknown, label = ""): string[] {
  if (!hasValue(outcome)) {
    const source = isPiece(item) ? ` on ${quoted(item.source)}` : "";
    return outcome.bypassed ? [] : [`There is no answer from ${name}${source}: it ${pastTense(outcome)}.`];
  }
  const { instances, items = [] } = outcome;
  if (!instances?.length) {
    return [section("answer", ` from=${JSON.stringify(name)}${label}${marksOf(outcome)}`, outcome.value)];
  }
  return instances.flatMap((instance, index) =>
    answers(`${name}[${index}]`, instance, items[index], labelOf(items[index])),
  );
}

function labelOf(item: unknown): string {
  if (isPiece(item)) return ` source=${quoted(item.source)}`;
  // By code point, since vendors refuse half of a surrogate pair.
  const start = [
    ...asText(storable(withoutAttachment(item)))
      .trimStart()
      .slice(0, 2 * LABEL_LENGTH),
  ].slice(0, LABEL_LENGTH);
  return ` item=${JSON.stringify(start.join(""))}`;
}
