import { resolve } from "node:path";
import { type ModelChoice, OrchestraError } from "@orchestra/core";
import { ensembleOf, is } from "@orchestra/core/internal";
import { describeIssues, inOrder, isFile } from "@orchestra/core/internal/node";
import { shownPath } from "@orchestra/core/node";
import { suggest } from "@orchestra/core/report";
import type { ComparableEvaluation, EvaluationProgress } from "@orchestra/eval";
import { type PreparedEvaluation, prepareEvaluation } from "@orchestra/eval/internal";
import { type LoadedEnsemble, loadEnsemble, type Project } from "@orchestra/project";
import { checkCall, EnsembleIndex } from "@orchestra/project/internal";
import * as z from "zod";
import { ENSEMBLE } from "../checks/arguments.ts";
import type { Invocation } from "../runs/invocation.ts";
import { openBaseline } from "./baseline.ts";
import { evaluationCases } from "./evaluation-cases.ts";
import { modelChooser } from "./model-chooser.ts";
import { namedScorer } from "./named-scorer.ts";
import { conflictIn, type EvaluationRequest, STORED_REQUEST, type StoredRequest } from "./request.ts";
import { evaluationName } from "./stored-evaluations.ts";

/** An evaluation as an ensemble of its own, which is recorded and resumed as any other. */
export interface LoadedEvaluation extends LoadedEnsemble {
  /** @internal */
  readonly request: StoredRequest;
  /** @internal */
  readonly prepared: PreparedEvaluation;
  /** @internal */
  readonly baseline?: ComparableEvaluation;
}

/** Whether it is what `loadEvaluation` gives. */
export const isEvaluation = (ensemble: LoadedEnsemble): ensemble is LoadedEvaluation =>
  ensemble.source?.type === "evaluation";

/** Calls the listener with the scores so far, as an evaluation starts and after each case. */
export function onEvaluationProgress(
  { ensemble, run }: Invocation,
  listener: (progress: EvaluationProgress) => void,
): void {
  if (isEvaluation(ensemble)) ensemble.prepared.followProgress(run, listener);
}

const { builtInCode: _builtInCode, ...GIVEN } = STORED_REQUEST.shape;
const REQUEST = is.objectOfSchemas({ ...GIVEN, ensemble: z.unknown() }, ["cases"]);

const refuse = (message: string): OrchestraError => new OrchestraError("invalid_configuration", message);

/** Loads the ensemble, its rivals, the scorer and the cases as one ensemble, to give to `invoke`. It runs nothing. */
export async function loadEvaluation(project: Project, given: EvaluationRequest): Promise<LoadedEvaluation> {
  checkCall("loadEvaluation", project, REQUEST(given, ""));
  const handed = typeof given.ensemble === "string" ? undefined : given.ensemble;
  if (handed !== undefined) checkCall("loadEvaluation", project, ENSEMBLE(handed, "ensemble"));
  const request = { ...given, ...(handed && referenceTo(project, handed)) } as StoredRequest;
  const conflict = conflictIn(request);
  if (conflict) throw refuse(conflict);
  const { configDir, profile } = request;
  const ensemble =
    handed ??
    (request.models ? undefined : await loadEnsemble(project, request.ensemble as string, { configDir, profile }));
  const faults = [...(ensemble?.warnings ?? [])];
  const choose = modelChooser(project, faults);
  const scorer = namedScorer(project, request.score ?? "exact", choose);

  const against = new Map<string, LoadedEnsemble | ModelChoice>();
  for (const reference of request.against ?? []) {
    const { kind, name } = rivalNamed(project, reference, configDir);
    const rival = kind === "ensemble" ? await loadEnsemble(project, name, { configDir }) : undefined;
    faults.push(...(rival?.warnings ?? []));
    const stored = `${kind}:${rival ? storedName(project, name) : name}`;
    against.set(stored, rival ?? choose(name));
  }

  const ensembles = [ensemble, ...against.values()].filter((each) => each && "graph" in each) as LoadedEnsemble[];
  const { cases, warnings } = await evaluationCases(project, request, scorer, ensembles);
  const name = evaluationName(ensemble?.name ?? "models");
  const others = [...[...new Set(request.models)].map(choose), ...against.values()];
  const prepared = prepareEvaluation(ensemble, { ...request, name, cases, scorer, against: others });
  const baseline = request.baseline === undefined ? undefined : openBaseline(project, request.baseline);
  const unfit = baseline && prepared.faultOfBaseline(baseline.evaluation);
  if (unfit) throw refuse(`The baseline ${request.baseline} ${unfit}`);
  const stored: StoredRequest = {
    ...request,
    ensemble: request.ensemble && storedName(project, request.ensemble),
    baseline: baseline && fromRoot(project, baseline.path),
    cases: fromRoot(project, request.cases),
    score: scorer.name,
    against: [...against.keys()],
    configDir: configDir && fromRoot(project, configDir),
  };
  const { graph, maxCost, maxTokensTotal, labelOf } = prepared;
  return ensembleOf({
    graph,
    maxCost,
    maxTokensTotal,
    labelOf,
    subfolder: ensemble?.subfolder ?? "",
    defaultInput: `The cases of ${stored.cases}`,
    source: { type: "evaluation", request: stored },
    warnings: inOrder([...faults, ...warnings]),
    request: stored,
    prepared,
    baseline: baseline?.evaluation,
  });
}

/** How a later process can load the same ensemble. */
function referenceTo({ root }: Project, { name, source }: LoadedEnsemble): Partial<StoredRequest> {
  if (source?.type !== "file") return { ensemble: name, builtInCode: true };
  const configDir = source.config_dir && resolve(root, source.config_dir);
  return { ensemble: resolve(root, source.path), profile: source.profile, ...(configDir && { configDir }) };
}

/** Loads what a run stored, with its files as they are now, unless only code can build its ensemble. */
export async function reloadEvaluation(
  project: Project,
  source: object,
  changes: Partial<EvaluationRequest> = {},
): Promise<LoadedEvaluation | undefined> {
  const { data, error } = STORED_REQUEST.safeParse("request" in source && source.request);
  if (error) throw refuse(`The evaluation's settings are not valid: ${describeIssues(error)}`);
  const { ensemble, models, builtInCode, cases, against, baseline, configDir, ...rest } = data;
  if (builtInCode && changes.ensemble === undefined) return undefined;
  const whole = (path: string): string => resolve(project.root, path);
  const located = (reference: string): string => (isFile(whole(reference)) ? whole(reference) : reference);
  const earlier = {
    ensemble: ensemble && located(ensemble),
    models,
    cases: whole(cases),
    ...(changes.cases === undefined && {
      ...rest,
      against: against?.map((rival) => rival.replace(/(?<=^ensemble:).+/s, located)),
      baseline: baseline && whole(baseline),
      configDir: configDir && whole(configDir),
    }),
  };
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return loadEvaluation(project, { ...earlier, ...Object.fromEntries(given) });
}

const fromRoot = ({ cwd, root }: Project, path: string): string => shownPath(resolve(cwd, path), root);

const storedName = (project: Project, reference: string): string =>
  isFile(resolve(project.cwd, reference)) ? fromRoot(project, reference) : reference;

function rivalNamed(project: Project, reference: string, configDir?: string): { kind: string; name: string } {
  const [, kind, name] = /^(ensemble|profile):(.+)$/s.exec(reference) ?? [];
  if (kind && name) return { kind, name };
  const index = new EnsembleIndex(project, configDir);
  const [isProfile, isEnsemble] = [project.profiles.has(reference), index.find(reference) !== undefined];
  if (isProfile && isEnsemble) {
    throw refuse(`"${reference}" is a profile and an ensemble. Write profile:${reference} or ensemble:${reference}.`);
  }
  if (isProfile || isEnsemble) return { kind: isProfile ? "profile" : "ensemble", name: reference };
  if (/^[\w-]+:/.test(reference)) return { kind: "profile", name: reference };
  const remedy = suggest(reference, [...project.profiles.keys(), ...index.names()]);
  throw refuse(`There is no ensemble or profile "${reference}" to compare with; ${remedy}`);
}
