import { inScratchProject } from "./harness/scratch-project.mjs";

/** Runs the built `orchestra eval` in a throwaway project, lets it print its report, and gives its evaluation.json. */
export function runEval(files, [ensemble, ...flags], variables = {}) {
  return inScratchProject(files, variables, async (orchestra, read) => {
    await orchestra("eval", ensemble, ...flags);
    return read(`artifacts/${ensemble}.eval/latest/evaluation.json`);
  });
}
