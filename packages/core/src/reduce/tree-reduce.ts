import { USUAL_ANSWER_TOKENS } from "../budget/token-bounds.ts";
import { tokensIn } from "../documents/token-count.ts";
import { OrchestraError } from "../errors/error.ts";
import { asText } from "../json/exact-json.ts";
import { historyFor, type ModelSettings, messageText, modelAgent, partsFor, plannedAs } from "../kinds/model-agent.ts";
import { jsonOutput } from "../model/output.ts";
import { pagesOf } from "../model/pages.ts";
import { contextOf } from "../task/agent-context.ts";
import { type Ending, hasValue, type Outcome } from "../task/outcome.ts";
import { runSubtask, type Stages, staged } from "../task/staged.ts";
import type { Composite, PlannedPart, TaskInput } from "../task/work.ts";
import { listNames } from "../text/suggest.ts";
import { asFanOut, gapLine, groupsOf, itemOf, type Note, notesIn, totalSizeOf } from "./notes.ts";

/** What lets a model gather more answers than it can read at once. */
export interface ReduceSettings {
  /** The model's context, in tokens. If its first dependency's answers do not fit, they are first merged in groups. */
  readonly reduceToFit?: number;
}

export const SMALLEST_CONTEXT = 2000;
/** For a chat template, and for the words on merging or on gaps. */
const FRAME_TOKENS = 350;
const IMAGE_TOKENS = 2000;
/** With less room, too few answers would fit one message. */
const LEAST_ROOM = 400;
/** Each level must leave no more than this share of the one before, so the tree ends. */
const MOST_LEFT = 0.9;

const instructionFor = (words: number): string =>
  `The answers above are only some of many, so do not give your final answer yet. Merge them into notes of at most ${words} words ` +
  "for that answer. Add nothing. Keep names and figures exact, and keep the source of each point in brackets after it.";

/** A model agent that merges its first dependency's answers in groups, level by level, until they fit one message. */
export function treeReduce(settings: ModelSettings, context: number): Composite {
  const { system, maxTokens, fallback = [] } = settings;
  const readable = context - Math.min(maxTokens ?? context / 4, context / 2) - FRAME_TOKENS;
  const noteTokens = Math.floor(Math.min(readable / 6, maxTokens ?? USUAL_ANSWER_TOKENS));
  const whole = modelAgent(settings);
  // The tree words these tasks' messages itself, and gives each as the task's input.
  const sending = (changes: Partial<ModelSettings>) =>
    plannedAs(
      modelAgent({
        ...settings,
        ...changes,
        system: typeof system === "function" ? (given) => system({ ...given, input: given.baseInput }) : system,
        prompt: ({ input }) => input as string,
      }),
      {
        prompt: settings.prompt,
      },
    );
  const answer = sending({});
  const shortFallback = fallback.map((each) => ("stream" in each ? each : { ...each, maxTokens: noteTokens }));
  const merge = sending({ output: "text", maxTokens: noteTokens, fallback: shortFallback });

  const output = jsonOutput(settings.output);
  const tokensOf = (task: TaskInput): number =>
    partsFor(task, settings, output).reduce(
      (sum, part) => sum + (part.type === "text" ? tokensIn(part.text) : IMAGE_TOKENS * pagesOf(part)),
      tokensIn(asText([typeof system === "function" ? system(contextOf(task)) : system, historyFor(task, settings)])),
    );

  function* reduced(task: TaskInput, name: string, gathered: Outcome, path: string): Stages<Ending> {
    const taskOn = (notes: readonly Note[]): TaskInput => ({
      ...task,
      dependencies: new Map(task.dependencies).set(name, asFanOut(notes)),
    });
    const asking = (notes: readonly Note[], ending: string): TaskInput => ({
      ...task,
      input: `${messageText(taskOn(notes), settings)}\n\n${ending}`.trimEnd(),
    });
    const room = readable - tokensOf(taskOn([]));
    if (room < LEAST_ROOM)
      return overflow(`Its prompt, input and other dependencies leave no room for the answers of "${name}"`);

    let { notes, gaps } = notesIn(name, gathered);
    const missing: string[] = [];
    for (let size = totalSizeOf(notes), count = 0; size > room; ) {
      const groups = groupsOf(notes, room);
      const instruction = instructionFor(Math.floor(noteTokens / 2));
      // A merger is whole if it merged what it was given. The gaps before it reach the agent's own result.
      const tasks = groups.map((group) => ({
        name: `merge[${count++}]`,
        work: merge,
        input: { ...asking(group, instruction), gaps: undefined },
      }));
      const outcomes = yield tasks;
      if (!outcomes.some(hasValue)) return resultOf(outcomes[0] as Outcome, []);
      notes = outcomes.flatMap((outcome, at) => {
        const [group, own] = [groups[at] as Note[], `${path}/${tasks[at]?.name}`];
        const note: Note = {
          text: hasValue(outcome) ? asText(outcome.value) : "",
          items: [group[0]?.items[0], group.at(-1)?.items[1]],
        };
        if (outcome.status !== "success") {
          gaps.push(gapLine(outcome, itemOf(note), `some answers of ${name}`));
          missing.push(...(outcome.missing ?? [`"${own}" failed`]));
        }
        return hasValue(outcome) ? note : [];
      });
      const left = totalSizeOf(notes);
      if (left > room && left > size * MOST_LEFT)
        return overflow(`Merging the answers of "${name}" does not shorten them`);
      size = left;
    }
    const input = asking(notes, gaps.length > 0 ? `These parts are not fully covered: ${listNames(gaps, 8)}.` : "");
    return resultOf(yield* runSubtask({ name: "answer", work: answer, input }), missing);
  }

  const parts = plannedParts({ merge, answer: whole }, readable, noteTokens);
  const traits = { kind: "reduce", parts, sendsInput: whole.sendsInput, messageFor: whole.messageFor };
  return staged(traits, function* (task, { path }) {
    const [name, gathered] = [...task.dependencies][0] ?? [];
    const fits = !name || !gathered || !hasValue(gathered) || task.chunk || tokensOf(task) <= readable;
    if (fits) return resultOf(yield* runSubtask({ name: "answer", work: whole }), []);
    return yield* reduced(task, name, gathered, path);
  });
}

function overflow(fault: string): Ending<never> {
  const remedy =
    "Shorten the message, or use a model with a longer context and raise reduce_to_fit (reduceToFit in code).";
  return { status: "failed", error: new OrchestraError("context_overflow", `${fault}. ${remedy}`) };
}

/** The child keeps its model and usage, or they would be counted twice. */
function resultOf(outcome: Outcome, missing: readonly string[]): Ending {
  if (outcome.status === "failed") return { status: "failed", error: outcome.error, value: outcome.value };
  if (!hasValue(outcome)) return outcome;
  const all = [...missing, ...(outcome.missing ?? [])];
  const { value, truncated } = outcome;
  return all.length > 0
    ? { status: "partial", value, missing: all, ...(truncated && { truncated }) }
    : { status: "success", value };
}

function plannedParts(
  works: Record<"merge" | "answer", PlannedPart["work"]>,
  room: number,
  noteTokens: number,
): PlannedPart[] {
  const merges: PlannedPart["reads"] = (tokens, isCeiling) => {
    // At worst each group is half full, and each level half as wide as the one before.
    if (isCeiling) return { tasks: Math.ceil((4 * tokens) / room), tokens: room };
    return { tasks: tokens > room ? Math.ceil(tokens / (room - 2 * noteTokens)) : 0, tokens: room - 2 * noteTokens };
  };
  return [
    { name: "merge", work: works.merge, dependsOn: [], reads: merges },
    {
      name: "answer",
      work: works.answer,
      dependsOn: ["merge"],
      blind: true,
      reads: (tokens) => ({ tasks: 1, tokens: Math.min(tokens, room) }),
    },
  ];
}
