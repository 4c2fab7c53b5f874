import { type ErrorCode, hasValue, type Outcome } from "@orchestra/core";
import { type Composite, type Stages, staged } from "@orchestra/core/extend";
import { groupBy, messageText, nestedEnsemble, Panel, type Reply } from "@orchestra/core/internal";
import { asText, explainAbsence, messageOf } from "@orchestra/core/report";
import { type Expense, expenseOf } from "./expense.ts";
import type { TriedModel } from "./models.ts";
import type { TuningCase } from "./request.ts";
import type { TuningSetup } from "./setup.ts";
import { upTo, withWork } from "./tuned-agent.ts";

/** What one model said to one case, and what that took. */
export interface MeasuredReply extends Expense {
  readonly model: string;
  readonly answer: string | undefined;
  /** The model was reached, and gave nothing that could be passed on. */
  readonly failed: boolean;
  readonly correct: boolean | undefined;
}

/** A case that every model has answered. */
export interface MeasuredCase {
  /** The message that the models were sent. */
  readonly text: string;
  readonly replies: readonly MeasuredReply[];
}

/** Why a case says nothing of the models: one was not reached, or the scorer or an earlier agent failed. */
export interface CaseFailure {
  readonly subject: string;
  readonly cause: string;
}

export type CaseReading =
  | ({ readonly status: "measured" } & MeasuredCase)
  | { readonly status: "failed"; readonly failures: readonly CaseFailure[] }
  /** A condition skipped the agent. */
  | { readonly status: "skipped" }
  | { readonly status: "unfinished" };

/** This failure is the model's own limit and will come again, so it is its answer to the case. */
const TOO_LONG: ErrorCode = "context_overflow";

const isUnreached = ({ outcome }: Reply): boolean =>
  !hasValue(outcome) && !(outcome.status === "failed" && outcome.error.code === TOO_LONG);

const isWhole = ({ outcome }: Reply): boolean => hasValue(outcome) && !outcome.truncated && !outcome.details?.unusable;

/** Gives the work of a case: the agents before the tuned one, and then each of these models in its place. */
export function askingEach(setup: TuningSetup, models: readonly TriedModel[]): (each: TuningCase) => Composite {
  const { agent, scorer, goal, answer } = setup;
  const graph = upTo(setup.graph, agent.name);
  // A fallback's answer would be credited to the model that failed.
  const panel = new Panel({ models: models.map(({ settings }) => ({ ...settings, fallback: [] })) }, { answer }, true);
  const marker = goal.kind === "agreement" ? undefined : scorer.work;
  const marking = panel.members.flatMap(({ name }) =>
    marker ? { name: scoreName(name), work: marker, dependsOn: [name] } : [],
  );
  const traits = { kind: "models", parts: [...panel.members, ...marking], sendsInput: !agent.settings.prompt };

  return (each) => {
    const work = staged<CaseReading>(traits, function* (task) {
      // An answer to a question with a gap in it says nothing of the model.
      if (task.gaps) return { status: "skipped", because: task.gaps.join("; ") };
      const replies = yield* panel.ask();
      const failures = replies.flatMap((reply, at) =>
        isUnreached(reply) ? { subject: (models[at] as TriedModel).name, cause: causeOf(reply.outcome) } : [],
      );
      const marks = failures.length > 0 || goal.kind === "agreement" ? [] : yield* marksOf(setup, each, replies);
      if (typeof marks === "string") failures.push({ subject: "the scorer", cause: marks });
      if (failures.length > 0) return { status: "success", value: { status: "failed", failures }, degraded: true };

      const measured = replies.map((reply, at): MeasuredReply => {
        const { name, settings } = models[at] as TriedModel;
        const failed = !hasValue(reply.outcome) || Boolean(reply.outcome.details?.unusable);
        const said = { model: name, answer: reply.answer, failed, correct: marks[at] as boolean | undefined };
        return { ...said, ...expenseOf(reply.outcome, settings.model) };
      });
      const text = messageText(task, agent.settings);
      return { status: "success", value: { status: "measured", text, replies: measured } };
    });
    // A tuning is no level of nesting.
    return { ...nestedEnsemble(withWork(graph, agent.name, work)), depth: graph.depth };
  };
}

const scoreName = (member: string): string => `score-${member}`;

/** Whether each reply is correct, or why the scorer cannot say. Models that give the same reply share one verdict. */
function* marksOf({ scorer }: TuningSetup, each: TuningCase, replies: readonly Reply[]): Stages<boolean[] | string> {
  const { input, expected } = each;
  const { work } = scorer;
  const answeredIn = ({ outcome }: Reply) => ({ input, expected, answer: hasValue(outcome) ? outcome.value : null });
  const groups = groupBy(replies.filter(isWhole), (reply) => asText([answeredIn(reply).answer])).map(
    ([, same]) => same,
  );
  const verdicts = yield groups.flatMap(([reply]) => {
    const answered = answeredIn(reply);
    const task = { input: answered, baseInput: answered, attachments: [], dependencies: new Map() };
    return work ? { name: scoreName(reply.name), work, input: task } : [];
  });
  const lost = verdicts.find((outcome) => !hasValue(outcome));
  if (lost) return causeOf(lost);
  const values = verdicts.filter(hasValue).map(({ value }) => value);
  try {
    const correct = groups.filter(([reply], at) => scorer.mark(answeredIn(reply), values[at]).correct).flat();
    return replies.map((reply) => correct.includes(reply));
  } catch (error) {
    return messageOf(error);
  }
}

const causeOf = (outcome: Outcome): string =>
  outcome.status === "failed" ? outcome.error.message : `It ${explainAbsence(outcome)}.`;

/** What the outcome of a case's task says. */
export function readCase({ agent }: TuningSetup, outcome: Outcome | undefined): CaseReading {
  if (!outcome || outcome.status === "stopped" || outcome.status === "cancelled") return { status: "unfinished" };
  const asked = outcome.agents?.[agent.name] ?? outcome;
  if (hasValue(asked)) return asked.value as CaseReading;
  if (asked.bypassed) return { status: "skipped" };
  const [name, lost] = Object.entries(outcome.agents ?? {}).find(([, { status }]) => status === "failed") ?? [];
  return {
    status: "failed",
    failures: [{ subject: `the agent ${name ?? agent.name}`, cause: causeOf(lost ?? asked) }],
  };
}
