import { shownPath } from "@orchestra/core/node";
import {
  type ListedEnsemble,
  type ListedProfile,
  libraryProblem,
  listEnsembles,
  listProfiles,
} from "@orchestra/project";
import { currentProject } from "../current-project.ts";
import type { FormatFlags } from "../flags/format.ts";
import { note, printJson, warn } from "../terminal/messages.ts";
import type { ListEnsemblesFlags } from "./list.definition.ts";
import { entryLines, printSections, sectionsOf } from "./list-layout.ts";

const SOURCES = { local: "Local", library: "Library", global: "Global", "built-in": "Built in" } as const;

export async function listEnsemblesCommand({ configDir, outputFormat }: ListEnsemblesFlags): Promise<void> {
  const project = currentProject(configDir);
  const problem = configDir === undefined && libraryProblem(project);
  if (problem) warn(problem);
  const ensembles = await listEnsembles(project, { configDir });
  if (outputFormat === "json") return printJson(ensembles.map(ensembleJson));
  if (ensembles.length === 0) return note("There are no ensembles here.");

  const titleOf = ({ source, path, relativePath, isBundled }: ListedEnsemble): string => {
    const folder = path.slice(0, -relativePath.length - 1);

    return isBundled ? "Library (bundled)" : `${SOURCES[source]} (${shownPath(folder, project.cwd)})`;
  };
  printSections(
    sectionsOf(ensembles, titleOf, ({ reference, description, errors, shadowed, relativePath }) =>
      entryLines(
        reference,
        shadowed ? `(${relativePath} is hidden by another of this name) ${description}` : description,
        errors,
      ),
    ),
  );
}

function ensembleJson({ name, source, relativePath, agentCount, description, errors }: ListedEnsemble): object {
  return { name, source, relative_path: relativePath, agent_count: agentCount, description, errors };
}

export function listProfilesCommand({ outputFormat }: FormatFlags): void {
  const project = currentProject();
  const profiles = listProfiles(project);
  if (outputFormat === "json") {
    printJson(profiles.map(profileJson));
    return;
  }
  const titleOf = ({ source, path }: ListedProfile): string =>
    path === undefined ? SOURCES[source] : `${SOURCES[source]} (${shownPath(path, project.cwd)})`;
  printSections(
    sectionsOf(profiles, titleOf, ({ name, provider = "?", model = "?", costPerToken, errors }) => {
      const price = costPerToken ? `, $${Number((costPerToken * 1e6).toPrecision(6))} per million tokens` : "";
      return entryLines(name, `${model} on ${provider}${price}`, errors);
    }),
  );
}

function profileJson({ name, source, provider, model, costPerToken, path, errors }: ListedProfile): object {
  const optional = { provider, model, cost_per_token: costPerToken, path };
  const filled = Object.entries(optional).map(([key, value]) => [key, value ?? null]);
  return { name, source, ...Object.fromEntries(filled), errors };
}
