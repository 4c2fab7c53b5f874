import { readFileSync } from "node:fs";
import { OrchestraError } from "@orchestra/core";
import { suggest } from "@orchestra/core/report";
import type { Project } from "../config/project.ts";
import { EnsembleIndex, type IndexedEnsemble } from "../ensembles/ensemble-index.ts";
import type { YamlFile } from "../yaml/yaml-file.ts";
import { validationIn } from "./load-validation.ts";

type ValidationEntry = Pick<IndexedEnsemble, "subfolder" | "path"> & { readonly name: string };

interface ValidationFilter {
  /** A folder anywhere below `ensembles/`. */
  readonly category?: string;
  readonly configDir?: string;
}

/**
 * The project's own ensembles that have a `validation:` block. Global and library ones are left out, since they may
 * call paid models that the project never named. Finding none is an error, so that an empty suite cannot pass.
 */
export function findValidations(project: Project, { category, configDir }: ValidationFilter = {}): ValidationEntry[] {
  const index = new EnsembleIndex(project, configDir);
  const all = index.all
    .filter((entry) => entry.source === "local" && hasBlock(index.open(entry)))
    .map((entry) => ({ name: index.nameOf(entry), subfolder: entry.subfolder, path: entry.path }));
  if (all.length === 0) {
    const folder = configDir ?? `${project.local.folder}/ensembles`;
    throw new OrchestraError("invalid_input", `No ensemble in ${folder} has a validation: block. Add one.`);
  }
  if (category === undefined) return all;

  const wanted = `/${category.toLowerCase().replace(/\/$/, "")}/`;
  const chosen = all.filter(({ subfolder }) => `/${subfolder.toLowerCase()}/`.includes(wanted));
  if (chosen.length > 0) return chosen;
  const categories = [...new Set(all.flatMap(({ subfolder }) => subfolder.split("/").filter(Boolean)))];
  const message = `No ensemble with a validation: block is in a folder called "${category}"`;
  throw new OrchestraError("invalid_input", `${message}; ${suggest(category, categories)}`);
}

/** A file that cannot be parsed counts if it may have one, so that a slip does not take it out of the suite. */
function hasBlock(file: YamlFile): boolean {
  if (file.value !== undefined) return validationIn(file) !== undefined;
  try {
    return /^\W?validation\W?:/m.test(readFileSync(file.path, "utf8").replaceAll("\0", ""));
  } catch {
    return true;
  }
}
