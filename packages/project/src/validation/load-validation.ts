import { type Fault, type ModelChoice, OrchestraError } from "@orchestra/core";
import { is, isRecord } from "@orchestra/core/internal";
import { inOrder, isError } from "@orchestra/core/internal/node";
import { FaultsError } from "@orchestra/core/node";
import { checkCall, type Project } from "../config/project.ts";
import { EnsembleIndex } from "../ensembles/ensemble-index.ts";
import { type LoadedEnsemble, type LoadOptions, loadEnsemble } from "../ensembles/load-ensemble.ts";
import { ModelResolver } from "../profiles/model-resolver.ts";
import { errorsIn, YamlLocation } from "../yaml/location.ts";
import type { YamlFile } from "../yaml/yaml-file.ts";
import { canFail, readValidation, type Validation } from "./read-validation.ts";

/** An ensemble with its `validation:` block. */
export interface LoadedValidation {
  /** What is run. */
  readonly ensemble: LoadedEnsemble;
  /** @internal */
  readonly validation: Validation;
  /** @internal The model that judges the criteria, and its fallbacks. Absent if there are no criteria. */
  readonly validator: readonly [ModelChoice, ...ModelChoice[]] | undefined;
  /** What is doubtful, but stopped nothing. */
  readonly warnings: readonly Fault[];
}

export const validationIn = ({ value }: YamlFile): unknown => (isRecord(value) && value.validation) || undefined;

/** Compiles an ensemble and its checks, or throws one error with the faults of both. It runs nothing. */
export async function loadValidation(
  project: Project,
  reference: string,
  options: LoadOptions = {},
): Promise<LoadedValidation> {
  checkCall("loadValidation", project, is.string(reference, "the ensemble's name or path"));
  const faults: Fault[] = [];
  const ensemble = await loadEnsemble(project, reference, options).catch((error: unknown) => {
    if (!(error instanceof FaultsError)) throw error;
    faults.push(...error.faults);
  });
  const refusal = (): FaultsError => new FaultsError("invalid_ensemble", errorsIn(faults), project.cwd);

  const index = new EnsembleIndex(project, options.configDir);
  const entry = index.find(reference);
  const file = entry && index.open(entry);
  const block = file && validationIn(file);
  if (!file || block === undefined) {
    if (!ensemble) throw refusal();
    const message = `The ensemble "${reference}" has no validation: block. Add one, or run it with: orchestra invoke`;
    throw new OrchestraError("invalid_ensemble", message);
  }

  const location = new YamlLocation(file, faults).at("validation");
  const agents = ensemble?.graph.agents.map(({ name }) => name);
  const validation = await readValidation(block, location, agents);
  if (!canFail(validation) && !faults.some(isError)) {
    location.error(
      "validation has no check that can fail",
      "add one, such as structural: { required_agents: [NAME] }",
      "key",
    );
  }
  const validator = validatorOf(validation, options, new ModelResolver(project, faults), location.at("semantic"));
  if (!ensemble || faults.some(isError)) throw refusal();
  return { ensemble, validation, validator, warnings: inOrder([...ensemble.warnings, ...faults]) };
}

function validatorOf(
  { criteria, validatorProfile }: Validation,
  { profile: name = validatorProfile }: LoadOptions,
  models: ModelResolver,
  location: YamlLocation,
): LoadedValidation["validator"] {
  if (criteria.length === 0) return undefined;
  if (name === undefined)
    return location.error("the criteria have no model to judge them", "add validator_model: PROFILE", "key");
  const profile = models.profile(name, location.at("validator_model"));
  return profile && models.chain(profile, {}, location);
}
