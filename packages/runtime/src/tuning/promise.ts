import { type AnswerRule, OrchestraError } from "@orchestra/core";
import { type ModelSettings, modelAgent, type Work } from "@orchestra/core/extend";
import { answerPicker, ensembleOf, isRecord, sameAnswer } from "@orchestra/core/internal";
import { describeIssues } from "@orchestra/core/internal/node";
import type { Tuning, TuningResult } from "@orchestra/eval";
import type { LoadedEnsemble, Project } from "@orchestra/project";
import { checkCall, TUNED, TunedSource, writtenFormOf } from "@orchestra/project/internal";
import { ENSEMBLE } from "../checks/arguments.ts";
import type { AnyEnsemble } from "../runs/controls.ts";
import { upTo, withWork } from "./tuned-agent.ts";

/** What `tune` promised of an ensemble. It is the key `tuned` of its file. */
export interface TunedPromise {
  /** The agent that was tuned. */
  readonly agent: string;
  /** The model that it stands in for: the reference, or with expected answers the best single model. */
  readonly reference: string;
  /** Which part of a reply is compared. Default: `"text"`. */
  readonly answer?: AnswerRule;
  /** The share of inputs on which it should give the reference's answer. */
  readonly agreement?: number;
  /** In place of `agreement`: the most accuracy that it should lose against the reference. */
  readonly tolerance?: number;
  /** Its agreement, or with a tolerance its accuracy, on cases that it was not chosen on. */
  readonly measured?: number;
  /** How many cases it was tuned on. */
  readonly cases?: number;
}

/** A promise, and what it takes to check it on new inputs. */
export interface TunedReference {
  /** As the file has it. */
  readonly promise: TunedPromise;
  /** The tuned agent with the reference in its place, and the agents that it depends on. That agent is its final one. */
  readonly ensemble: LoadedEnsemble;
  /** @internal That agent alone, for a caller who has the tuned agent's task. */
  readonly work: Work;
  /** Whether two values of the agent give the same answer. */
  agree(tuned: unknown, reference: unknown): boolean;
}

export function promiseOf({ agent, goal, answer, cases }: Tuning, result: TuningResult): TunedPromise {
  const { verdict, baseline, heldOut, singles } = result;
  const alone = singles.find(({ label }) => label === baseline);
  const { score } = verdict.kind === "improved" || !alone ? heldOut : alone;
  const bound =
    goal.kind === "agreement"
      ? { agreement: goal.agreement }
      : { tolerance: goal.kind === "cheapest" ? goal.tolerance : 0 };
  const measured = Number(score.value.toFixed(3));
  return { agent, reference: baseline, answer, ...bound, measured, cases: cases.measured };
}

const WRITTEN = TUNED.partial().required({ agent: true, reference: true });

/** The promise in the file of a tuned ensemble, with the way to ask its reference. Any other ensemble has none. */
export async function tunedReferenceOf(project: Project, ensemble: AnyEnsemble): Promise<TunedReference | undefined> {
  checkCall("tunedReferenceOf", project, ENSEMBLE(ensemble, "the ensemble"));
  const { graph, source } = ensemble;
  const written = writtenFormOf(graph.agents);
  if (source?.type !== "file" || !isRecord(written) || written.tuned == null) return undefined;
  const refusal = (fault: string): OrchestraError =>
    new OrchestraError("invalid_ensemble", `The key tuned in ${source.path} ${fault}. Correct it, or tune again.`);
  const { data, error } = WRITTEN.safeParse(written.tuned);
  if (error) throw refusal(`is not valid (${describeIssues(error)})`);
  const { checksum: _checksum, ...promise } = data;
  const position = graph.agents.findIndex(({ name }) => name === promise.agent);
  if (position < 0) throw refusal(`names the agent "${promise.agent}", which does not exist`);

  const [settings] = await new TunedSource(project, source, position).settingsOf([promise.reference]);
  const work = modelAgent({ ...(settings as ModelSettings), fallback: [] });
  const pick = answerPicker(promise.answer);
  return {
    promise,
    work,
    ensemble: ensembleOf({ graph: withWork(upTo(graph, promise.agent), promise.agent, work) }),
    agree: (tuned, reference) => sameAnswer(pick(tuned), pick(reference)),
  };
}
