import type { AnswerRule } from "@orchestra/core";
import type { Graph } from "@orchestra/core/internal";
import type { Scorer, SearchGoal } from "@orchestra/eval/internal";
import type { TriedModel } from "./models.ts";
import type { TuningCase } from "./request.ts";
import type { TunedAgent } from "./tuned-agent.ts";

/** What is tuned, on what, and for what. */
export interface TuningSetup {
  /** The ensemble's. */
  readonly graph: Graph;
  readonly agent: TunedAgent;
  readonly models: readonly TriedModel[];
  /** By the name of the case's task, in the order in which they are asked. */
  readonly cases: ReadonlyMap<string, TuningCase>;
  readonly goal: SearchGoal;
  readonly scorer: Scorer;
  /** Which part of a reply the models must agree on. */
  readonly answer: AnswerRule;
}
