import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Ensemble } from "@orchestra/core";
import { ensembleOf, inCamelCase, is } from "@orchestra/core/internal";
import type { Candidate, EvaluationProgress, TuningDocument } from "@orchestra/eval";
import { loadEnsemble, type Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";
import { ensemblesWithRuns, readTuning, runsFolderOf, runsOf, startIfReadable } from "@orchestra/store/internal";
import { CONTROLS } from "../checks/arguments.ts";
import type { AnyEnsemble, RunControls } from "../runs/controls.ts";
import type { FinishedRun, Invocation } from "../runs/invocation.ts";
import { workOf } from "../tuning/choice.ts";
import { type LoadedTuning, loadTuning, TUNING } from "../tuning/load-tuning.ts";
import { onTuningProgress } from "../tuning/progress.ts";
import type { TuningRequest } from "../tuning/request.ts";
import { withWork } from "../tuning/tuned-agent.ts";
import { invoke } from "./invoke.ts";
import { type Resumable, readResumable } from "./resumable.ts";
import { resume } from "./resume.ts";

/** What to tune on and for, with the limits of the run. */
export interface TuneOptions<Input = string> extends TuningRequest<Input>, Omit<RunControls, "executor"> {
  /** Called at the start, and each time that a case ends. */
  onProgress?(progress: EvaluationProgress): void;
}

/** A tuning that has ended and been stored. Only if `tuning.status` is `completed` is there a choice and an ensemble. */
export interface FinishedTuning<Tuned = AnyEnsemble> extends FinishedRun {
  /** What `tuning.json` holds. */
  readonly tuning: TuningDocument;
  /** The models, by their names, and the rules that take the agent's place. */
  readonly choice?: Candidate;
  /** The ensemble with that choice in it, ready to run. */
  readonly ensemble?: Tuned;
}

/**
 * Finds the cheapest models that are good enough in the place of one agent, as `orchestra tune` does. It asks each
 * model the agent's question on the cases, and searches on the answers. It rejects only before anything has run.
 */
export async function tune<Input = string, Outputs = Record<string, unknown>, Needed extends string = never>(
  project: Project,
  ensemble: string | Ensemble<Input, Outputs, Needed>,
  options: TuneOptions<NoInfer<Input>>,
): Promise<FinishedTuning<Ensemble<Input, Outputs, Needed>>> {
  checkCall("tune", project, is.object(options, "the options"));
  const { onProgress = () => {}, ...given } = options;
  const only = (areControls: boolean): object =>
    Object.fromEntries(Object.entries(given).filter(([key]) => key in CONTROLS === areControls));
  checkCall("tune", project, is.function(onProgress, "onProgress"), is.objectWith(CONTROLS)(only(true), ""));
  const loaded = await loadTuning(project, ensemble, only(false) as TuningRequest);
  const invocation = startTuning(project, loaded, only(true));
  onTuningProgress(invocation, onProgress);
  const finished = (await invocation.finished) as FinishedTuning<never>;
  const { result, output } = finished.tuning;
  if (!result) return finished;
  const choice = inCamelCase(result.choice, ["gate"]) as Candidate;
  const tuned: AnyEnsemble =
    output === undefined
      ? withChoice(loaded, choice)
      : await loadEnsemble(project, resolve(project.root, output), { configDir: options.configDir });
  return { ...finished, choice, ensemble: tuned };
}

function withChoice({ original, setup, file }: LoadedTuning, choice: Candidate): AnyEnsemble {
  const { defaultInput, maxCost, maxTokensTotal, warnings, rowReferences } = original;
  // A fallback that comes from a profile stays with that profile.
  const fallback = file && file.agent.fallback_model_profile == null ? undefined : setup.agent.settings.fallback;
  const graph = withWork(original.graph, setup.agent.name, workOf(choice, setup, fallback));
  return ensembleOf({ graph, defaultInput, maxCost, maxTokensTotal, warnings, rowReferences });
}

/**
 * Starts what `loadTuning` gives. If the latest tuning with the same request was stopped, killed or
 * left with failed cases, it continues that one, and a cap counts what that one spent.
 */
export function startTuning(project: Project, loaded: LoadedTuning, controls: RunControls = {}): Invocation {
  checkCall("startTuning", project, TUNING(loaded, "the tuning"), is.objectWith(CONTROLS)(controls, ""));
  const unfinished = unfinishedRun(project, loaded, controls);
  if (!unfinished) return invoke(project, loaded, controls);
  // The earlier command's caps are not this one's.
  const maxCost = controls.maxCost ?? loaded.maxCost ?? Number.POSITIVE_INFINITY;
  const maxTokensTotal = controls.maxTokensTotal ?? loaded.maxTokensTotal ?? Number.POSITIVE_INFINITY;
  return resume(project, unfinished, {
    ...controls,
    batch: controls.batch ?? false,
    ensemble: loaded,
    maxCost,
    maxTokensTotal,
  });
}

function unfinishedRun(project: Project, loaded: LoadedTuning, { reuse }: RunControls): Resumable | undefined {
  const parent = runsFolderOf(project, loaded.subfolder, loaded.name);
  // A stored request has been through JSON, and so has no key that is undefined.
  const source = JSON.parse(JSON.stringify(loaded.source));
  const runs = ensemblesWithRuns(project).flatMap((each) => (each.folder === parent ? runsOf(each) : []));
  const latest = runs.find(({ folder }) => isDeepStrictEqual(startIfReadable(folder)?.source, source));
  if (!latest) return undefined;
  const start = startIfReadable(latest.folder);
  if (reuse === false || (reuse === "fresh" && start?.fresh_since === undefined)) return undefined;
  const ended = readTuning(latest.folder) as TuningDocument | undefined;
  const isOver = (ended?.status === "completed" || ended?.status === "failed") && ended.failures.length === 0;
  return isOver ? undefined : readResumable(latest);
}
