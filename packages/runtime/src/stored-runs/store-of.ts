import type { Project } from "@orchestra/project";
import { EnsembleIndex, nameIn } from "@orchestra/project/internal";
import type { RunStore } from "@orchestra/store";

/** A project's stored runs. */
export function storeOf(project: Project): RunStore {
  return {
    cwd: project.cwd,
    local: project.local,
    resolveEnsemble(reference) {
      const index = new EnsembleIndex(project);
      const entry = index.find(reference);
      return entry && { subfolder: entry.subfolder, name: nameIn(index.open(entry)) };
    },
  };
}
