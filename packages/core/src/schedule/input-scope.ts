import { asText } from "../json/exact-json.ts";
import { storable } from "../json/plain-json.ts";
import type { PlannedPart, TaskInput } from "../task/work.ts";

/** Up to this many characters, the input is taken for an instruction, which every instance of a fan-out needs. */
export const LONGEST_INSTRUCTION = 2000;

/** The task as its agent may see it. A piece comes from a dependency, and so stays. */
export function scoped(task: TaskInput): TaskInput {
  if (task.inputScope !== "dependencies") return task;
  return {
    ...task,
    input: task.chunk ? task.input : "",
    baseInput: "",
    row: undefined,
    history: undefined,
    attachments: [],
  };
}

/** Whether this agent's instances go without the input, which would make its cost grow as the square of the input. */
export function leavesInputOut({ fanOut, inputScope, getsQuestionOnly, work }: PlannedPart, input: unknown): boolean {
  if (!fanOut || getsQuestionOnly || inputScope !== undefined || !work.sendsInput) return false;
  return asText(storable(input)).length > LONGEST_INSTRUCTION;
}

/** The same for the conversation so far. */
export function leavesHistoryOut({ inputScope }: PlannedPart, { history }: TaskInput): boolean {
  if (!history || inputScope !== undefined) return false;
  return history.reduce((length, { content }) => length + content.length, 0) > LONGEST_INSTRUCTION;
}

export const historyNotice = ({ name }: PlannedPart): string =>
  `The conversation so far is over ${LONGEST_INSTRUCTION} characters, so the instances of "${name}" go without it. ` +
  "If each needs it, set input_scope: full (inputScope in code).";

export function leftOutNotice({ name, work }: PlannedPart): string {
  const remedy =
    work.kind === "script"
      ? `If the script reads base_input (\${base_input} in a prompt), set input_scope: full (inputScope in code)`
      : `If each needs it, put \${base_input} in the agent's prompt (baseInput in code)`;
  return (
    `The input is over ${LONGEST_INSTRUCTION} characters, so it is left out: ` +
    `each instance of "${name}" gets only its own piece. ${remedy}.`
  );
}
