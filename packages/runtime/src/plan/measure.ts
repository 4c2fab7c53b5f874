import type { Outcome } from "@orchestra/core";
import type { Work } from "@orchestra/core/extend";
import { mergeMeasurements, modelsIn, type RunInput, UsageRecorder } from "@orchestra/core/internal";
import { saveMeasurements } from "@orchestra/store/internal";

/** One input, and how each system ended on it. */
export interface EndedInput extends RunInput {
  readonly outcomes: readonly (Pick<Outcome, "status" | "usage" | "agents"> | undefined)[];
}

/** Stores in a run's folder what these systems used on these inputs, for later plans. */
export function measureRuns(folder: string, systems: readonly Work[], ended: Iterable<EndedInput>): void {
  if (systems.every((work) => modelsIn(work).length === 0)) return;
  const recorders = systems.map((work) => new UsageRecorder(work));
  for (const given of ended) {
    for (const [at, outcome] of given.outcomes.entries()) if (outcome) recorders[at]?.add(given, outcome);
  }
  saveMeasurements(folder, mergeMeasurements(recorders.map((recorder) => recorder.measurements())));
}
