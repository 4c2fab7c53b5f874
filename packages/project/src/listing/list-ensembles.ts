import { extname } from "node:path";
import type { Fault } from "@orchestra/core";
import { is, isRecord } from "@orchestra/core/internal";
import type { Origin } from "../config/layers.ts";
import { missingLibrary } from "../config/library-source.ts";
import { isInside } from "../config/paths.ts";
import { checkCall, type Project } from "../config/project.ts";
import { EnsembleIndex, fullName, type IndexedEnsemble } from "../ensembles/ensemble-index.ts";
import { linesOf } from "../ensembles/find-ensemble.ts";
import { agentEntriesOf, readEnsemble } from "../ensembles/read-ensemble.ts";
import { compileOutputSchema } from "../yaml/json-schema.ts";
import { errorsIn, YamlLocation } from "../yaml/location.ts";

/** An ensemble in brief. */
export interface ListedEnsemble {
  /** Its `name:`, or else its file's. */
  readonly name: string;
  /** The layer that it comes from. */
  readonly source: Origin;
  /** It is from the library that ships with Orchestra. */
  readonly isBundled: boolean;
  /** Its file. */
  readonly path: string;
  /** Its file, from `ensembles/`. */
  readonly relativePath: string;
  /** `[subfolder/]name`, or its file if another has that too. `invoke` takes it as well as the name. */
  readonly reference: string;
  /** Broken agents count too. */
  readonly agentCount: number;
  /** Empty if it has none. */
  readonly description: string;
  /** The faults of the file itself. Profiles, scripts and children are not looked for. */
  readonly errors: readonly string[];
  /** Its name leads to a file in a higher layer. */
  readonly shadowed: boolean;
}

/** Every ensemble file that the project sees, highest layer first. It runs nothing. */
export async function listEnsembles(project: Project, options: { configDir?: string } = {}): Promise<ListedEnsemble[]> {
  checkCall("listEnsembles", project, is.objectWith({ configDir: is.string })(options, ""));
  const index = new EnsembleIndex(project, options.configDir);
  const entries = index.all;
  const described = await Promise.all(entries.map((entry) => describeEnsemble(project, index, entry)));
  const byName = new Map<string, number>();
  for (const { name } of described) byName.set(name, (byName.get(name) ?? 0) + 1);
  return described.map((each, at) => {
    if (byName.get(each.name) === 1) return { ...each, shadowed: false };
    const entry = entries[at] as IndexedEnsemble;
    return { ...each, reference: index.referenceTo(entry) ?? each.reference, shadowed: index.isShadowed(entry) };
  });
}

export async function describeEnsemble(
  project: Project,
  index: EnsembleIndex,
  entry: IndexedEnsemble,
): Promise<Omit<ListedEnsemble, "shadowed">> {
  const { path, source, stem, subfolder } = entry;
  const file = index.open(entry);
  const faults: Fault[] = [];
  const { name, description } = readEnsemble(project, file, faults);
  const agents = agentEntriesOf(file);
  for (const [at, { output_schema: schema }] of agents.entries()) {
    if (isRecord(schema))
      await compileOutputSchema(schema, new YamlLocation(file, faults, ["agents", at, "output_schema"]));
  }

  return {
    name,
    source,
    isBundled: source === "library" && !(project.library && isInside(path, project.library.folder)),
    path,
    relativePath: stem + extname(path),
    reference: fullName(subfolder, name),
    agentCount: agents.length,
    description: (description ?? file.peek("description") ?? "").trim(),
    errors: linesOf(errorsIn(faults), project),
  };
}

/** Why the library that the user chose is missing from lists, if it is not on disk. */
export function libraryProblem(project: Project): string | undefined {
  checkCall("libraryProblem", project);
  return missingLibrary(project.library);
}
