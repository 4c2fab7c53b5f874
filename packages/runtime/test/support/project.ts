import { invoke } from "@orchestra/runtime";
import { projectWith as projectOnDisk } from "../../../project/test/support/project.ts";

/** A project and a home on disk, whose runs are stored. */
export function projectWith(files, variables) {
  const project = projectOnDisk(files, variables);
  /** The run's record. */
  const run = async (reference, input, { cwd, configDir, profile, ...options } = {}) => {
    const ensemble = await project.load(reference, { cwd, configDir, profile });
    return (await invoke(project.open(cwd), ensemble, { input, ...options }).finished).record;
  };
  return { ...project, run };
}
