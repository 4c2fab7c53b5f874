import { OrchestraError } from "@orchestra/core";
import { FORMATS, inSnakeCase } from "@orchestra/core/internal";
import { counted, listNames, messageOf } from "@orchestra/core/report";
import type { Tuning, TuningDocument, TuningFailure } from "@orchestra/eval";
import { resumeCommand } from "@orchestra/store";
import { saveTuning } from "@orchestra/store/internal";
import { measureRuns } from "../plan/measure.ts";
import type { FinishedRun } from "../runs/invocation.ts";
import type { RunOutcome } from "../runs/outcome.ts";
import { anyCase, casesIn } from "../tuning/graph.ts";
import { type LoadedTuning, reloadTuning } from "../tuning/load-tuning.ts";
import { summarise } from "../tuning/summarise.ts";
import { writeTuned } from "../tuning/write-tuned.ts";
import type { RunKind } from "./kind.ts";

/** However a tuning ends, it leaves `tuning.json`. The tuned ensemble is written only if it has a result. */
export const TUNING: RunKind<LoadedTuning> = {
  reload: reloadTuning,
  async check(_, { from }) {
    if (from?.length) throw new OrchestraError("invalid_input", "A tuning takes no --from. Start a new one instead.");
  },
  measure({ setup }, { folder, result }) {
    const ended = casesIn(setup, result).map(({ outcome, ...each }) => ({ ...each, outcomes: [outcome] }));
    measureRuns(folder, [anyCase(setup)], ended);
  },
  async conclude(loaded, run) {
    const { project, setup, request, file } = loaded;
    const found = await summarise(setup, run.result);
    let [output, unwritten]: [string?, string?] = [];
    try {
      if (found.result && file && request.output !== undefined)
        output = writeTuned(project, file, found, request.output);
    } catch (error) {
      unwritten = `The tuned ensemble was not written: ${messageOf(error)}`;
    }
    const origin = { runId: run.id, casesFile: request.cases, sourceDigest: file?.digest, output };
    const tuning = inSnakeCase({ format: FORMATS.tuning, ...origin, ...found }, ["gate"]) as TuningDocument;
    const unsaved = saveTuning(run.folder, tuning) ?? run.unsaved;
    return { ...run, tuning, outcome: outcomeOf(found, run, unwritten), unsaved };
  },
};

const lineOf = ({ subject, cases, cause }: TuningFailure): string =>
  `${subject} failed in ${counted(cases.length, "case")} (${listNames(cases.map(String), 3)}): ${cause}`;

/** A result from most of the cases is partial. */
function outcomeOf({ error, failures }: Tuning, { id, outcome }: FinishedRun, unwritten?: string): RunOutcome {
  if (outcome.status === "stopped" || outcome.status === "interrupted") return { ...outcome, missing: [] };
  const lines = failures.map(lineOf);
  const fault = error ?? unwritten;
  const ending = { hasAnswer: !error, flawless: false, missing: [], reasons: [] };
  if (fault) {
    const command = lines.length > 0 || unwritten ? resumeCommand(id) : undefined;
    return { ...ending, status: "failed", reasons: [fault, ...lines], resumeCommand: command };
  }
  if (lines.length > 0) return { ...ending, status: "partial", missing: lines, resumeCommand: resumeCommand(id) };
  return { ...ending, status: "whole", flawless: true };
}
