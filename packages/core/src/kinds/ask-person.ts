import { OrchestraError } from "../errors/error.ts";
import { wholeInput } from "../resume/fingerprint.ts";
import { type AgentContext, contextOf } from "../task/agent-context.ts";
import { allowedAnswers, type Question, readAnswer } from "../task/question.ts";
import type { Leaf, TaskInput } from "../task/work.ts";

/** The options of a question to a person. */
export interface AskSettings<Context = AgentContext> extends Omit<Question, "question"> {
  /** Its text, or a function that builds it. */
  readonly question: string | ((context: Context) => string);
}

/** A question to a person. An approval's value is `true` or `false`, and nothing behind it runs without `true`. */
export function askPerson({ question, choices, approval, default: preset }: AskSettings): Leaf<string | boolean> {
  const form = { choices, approval, default: preset };
  const fault = faultOfForm(form);
  if (fault) throw new OrchestraError("invalid_ensemble", `A question cannot be asked: ${fault}.`);
  // The gaps are part of the text, so that every surface shows them, and a yes holds only while they are the same.
  const textOf = (task: TaskInput): string => {
    const text = typeof question === "string" ? question : question(contextOf(task));
    return task.gaps ? `${text}\n\nThis rests on incomplete results:\n- ${task.gaps.join("\n- ")}` : text;
  };
  return {
    kind: "ask",
    ...(approval && { approves: true }),
    identity: { settings: () => form, input: (task) => [...wholeInput(task), textOf(task)] },
    async run(task, context) {
      const answer = await context.ask({ question: textOf(task), ...form });
      if (!approval) return { status: "success", value: answer };
      if (answer !== "yes") return { status: "success", value: false, refused: true };
      return { status: "success", value: true, approval: { at: Date.now(), isNew: true, accepted: [] } };
    },
  };
}

export function faultOfForm(form: Omit<Question, "question">): string | undefined {
  const question = { ...form, question: "" };
  if (form.approval && form.choices) return "it is both an approval and a choice";
  if (form.choices?.length === 0) return "it has no choices";
  if (form.default === undefined || readAnswer(question, form.default) !== undefined) return undefined;
  return `its default is not one of: ${allowedAnswers(question)?.join(", ")}`;
}
