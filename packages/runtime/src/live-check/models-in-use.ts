import { isOrchestraError, type ModelChoice } from "@orchestra/core";
import { choicesIn, nestedEnsemble } from "@orchestra/core/internal";
import { loadEnsemble, type Project } from "@orchestra/project";
import { EnsembleIndex } from "@orchestra/project/internal";

/** The models that the user's own ensembles may call, by their profile's name, or else as `provider:model`. */
export async function modelsInUse(project: Project): Promise<Map<string, ModelChoice>> {
  const choices = new Map<string, ModelChoice>();
  for (const { path, source } of new EnsembleIndex(project).all) {
    if (source === "library") continue;
    // The plain check reports an ensemble that does not load.
    const ensemble = await loadEnsemble(project, path).catch((error: unknown) => {
      if (!isOrchestraError(error)) throw error;
    });
    for (const choice of ensemble ? choicesIn(nestedEnsemble(ensemble.graph)) : []) {
      const name = choice.profile ?? `${choice.model.provider}:${choice.model.id}`;
      if (!choices.has(name)) choices.set(name, choice);
    }
  }
  return choices;
}
