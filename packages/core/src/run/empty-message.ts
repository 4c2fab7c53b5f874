import { OrchestraError } from "../errors/error.ts";
import { isEmptyMessage } from "../kinds/model-agent.ts";
import type { Part } from "../model/model.ts";
import type { JournalCache } from "../resume/journal-cache.ts";
import { Scheduler } from "../schedule/scheduler.ts";
import type { Limits } from "../task/limits.ts";
import type { Composite, Task, TaskInput } from "../task/work.ts";

/** Stands for the input, to find where a prompt puts it. */
const MARK = "\u{e000}input\u{e000}";

const isBlank = (input: unknown): boolean => input === undefined || (typeof input === "string" && input.trim() === "");

const textOf = (parts: readonly Part[]): string =>
  parts.map((part) => (part.type === "text" ? part.text : "")).join("");

/**
 * Refuses a run without input if one of its first tasks would send a model an empty message, or a prompt with
 * a hole where the input belongs. It runs no task, so that the agents beside that one cost nothing either.
 */
export function refuseEmptyMessages(root: Composite, given: TaskInput, limits: Limits, cache?: JournalCache): void {
  if (!isBlank(given.input)) return;
  const scheduler = new Scheduler(root, given, limits);
  for (let step = scheduler.next(); step; step = scheduler.next()) {
    if (step.type !== "run") continue;
    const { task } = step;
    // The model of an agent with tools is asked by a task inside that agent.
    const sender = [task, task.parent].find(sendsNothing);
    if (!sender || cache?.reusable(task, cache.fingerprintsOf(task))) continue;
    throw new OrchestraError(
      "invalid_input",
      `The input is empty, so "${sender.path}" would send its model nothing to work on. Nothing was run. ` +
        "Give an input, or give that agent a prompt that needs none, or the ensemble's file a default_task.",
    );
  }
}

function sendsNothing(task: Task | undefined): boolean {
  const messageFor = task?.work.messageFor;
  if (!task || !messageFor) return false;
  const given = task.input;
  try {
    const message = messageFor(given);
    if (isEmptyMessage(message)) return true;
    if (!isBlank(given.input) || given.attachments.length > 0 || given.dependencies.size > 0) return false;
    // A prompt that words itself differently without an input copes with that.
    const marked = textOf(messageFor({ ...given, input: MARK, baseInput: MARK }));
    return marked.includes(MARK) && marked.replaceAll(MARK, String(given.input ?? "")) === textOf(message);
  } catch {
    // A prompt that throws fails its own task when that runs.
    return false;
  }
}
