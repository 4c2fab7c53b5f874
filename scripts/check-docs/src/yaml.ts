import { formatFault } from "@orchestra/core/node";
import { listProfiles, loadEnsemble, loadValidation, openProject } from "@orchestra/project";
import type { Block } from "./pages.ts";
import { type Files, readersProject } from "./scratch.ts";

/** Loads a block as an ensemble if it has agents, and else as a `config.yaml`. A warning counts as a fault. */
export async function yamlFaults({ text }: Pick<Block, "text">, shown?: Files): Promise<string[]> {
  const isEnsemble = /^agents:/m.test(text);
  const cwd = readersProject({ [isEnsemble ? "block.yaml" : ".orchestra/config.yaml"]: text }, shown);
  try {
    const project = openProject({ cwd });
    const load = /^validation:/m.test(text) ? loadValidation : loadEnsemble;
    const { warnings } = isEnsemble ? await load(project, "block.yaml") : project;
    const ofProfiles = listProfiles(project).flatMap(({ errors }) => errors);
    return [...warnings.map((fault) => formatFault(fault, cwd)), ...ofProfiles];
  } catch (error) {
    return [String(error)];
  }
}
