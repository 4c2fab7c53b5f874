import { stat } from "node:fs/promises";
import { isOrchestraError } from "@orchestra/core";
import { FaultsError } from "@orchestra/core/node";
import { suggest } from "@orchestra/core/report";
import {
  councilDefaults,
  type LoadedEnsemble,
  listEnsembles,
  loadCouncil,
  loadEnsemble,
  type Project,
} from "@orchestra/project";
import { ApiError } from "./api-error.ts";

const SAVED_COUNCIL = "saved-council";

const LONGEST_NAME = 512;

export interface ListedModel {
  readonly id: string;
  readonly object: "model";
  /** When its file last changed, in epoch seconds. */
  readonly created: number;
  readonly owned_by: "orchestra";
  readonly description: string;
}

/** `loadEnsemble` opens a path, wherever it leads, if it has a YAML file's extension. */
const isName = (id: string): boolean => id.length <= LONGEST_NAME && !/\.ya?ml$/i.test(id);

/** The built-in members cost money and nobody chose them, so only a council that was saved is offered. */
function savedCouncil(project: Project): { name: string; path: string; description: string } | undefined {
  const { members, files } = councilDefaults(project);
  const [path] = files;
  return path ? { name: SAVED_COUNCIL, path, description: `A council of ${members.join(", ")}` } : undefined;
}

/** Like a broken ensemble, a broken council tells its faults only to those who ask for it. */
function soundCouncil(project: Project): ReturnType<typeof savedCouncil> {
  try {
    return savedCouncil(project);
  } catch (error) {
    if (error instanceof FaultsError) return undefined;
    throw error;
  }
}

export async function listModels(project: Project): Promise<ListedModel[]> {
  const ensembles = (await listEnsembles(project)).filter(({ shadowed }) => !shadowed);
  const named = ensembles.map((each) => {
    const isShared = ensembles.some((other) => other !== each && other.name === each.name);
    return isShared ? { ...each, name: each.reference } : each;
  });
  const sound = named.filter(({ name, errors }) => isName(name) && errors.length === 0);
  const council = ensembles.some(({ name }) => name === SAVED_COUNCIL) ? undefined : soundCouncil(project);
  return Promise.all(
    [...sound, ...(council ? [council] : [])].map(async ({ name, path, description }): Promise<ListedModel> => {
      // An editor that saves by renaming leaves no file for a moment.
      const { mtimeMs } = await stat(path).catch(() => ({ mtimeMs: Date.now() }));
      return { id: name, object: "model", created: Math.floor(mtimeMs / 1000), owned_by: "orchestra", description };
    }),
  );
}

export async function describeModel(project: Project, id: string): Promise<ListedModel> {
  const models = await listModels(project);
  const listed = (name: string): ListedModel | undefined => models.find((model) => model.id === name);
  // A name that is not listed may be `folder/name`, or that of a broken ensemble, whose faults are worth hearing.
  const model = listed(id) ?? listed((await loadModel(project, id)).name);
  if (!model) throw await notFound(project, id);
  return { ...model, id };
}

export async function loadModel(project: Project, id: string): Promise<LoadedEnsemble> {
  if (!isName(id)) throw await notFound(project, id);
  try {
    return await loadEnsemble(project, id);
  } catch (error) {
    if (error instanceof FaultsError || !isOrchestraError(error)) throw error;
    if (error.code === "invalid_input") throw new ApiError(400, "ambiguous_model", error.message, { param: "model" });
    if (error.code !== "invalid_ensemble") throw error;
  }
  if (id !== SAVED_COUNCIL || !savedCouncil(project)) throw await notFound(project, id);
  return loadCouncil(project, { output: "text" });
}

async function notFound(project: Project, id: string): Promise<ApiError> {
  const names = (await listModels(project)).map((model) => model.id);
  const remedy = isName(id) ? suggest(id, names) : "give an ensemble's name from /v1/models, not a path";
  const message = `The model "${id.slice(0, LONGEST_NAME)}" does not exist; ${remedy}`;
  return new ApiError(404, "model_not_found", message, { param: "model" });
}
