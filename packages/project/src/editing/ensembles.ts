import { join, posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Fault } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import { YAML_EXTENSION } from "@orchestra/core/internal/node";
import { shownPath } from "@orchestra/core/node";
import { checkName, checkWritable, editableLayerOf } from "../config/paths.ts";
import { checkCall, type Project } from "../config/project.ts";
import { LEGACY } from "../dialects.ts";
import { EnsembleIndex } from "../ensembles/ensemble-index.ts";
import { type FoundEnsemble, faultsOfLoading, findEnsemble, linesOf } from "../ensembles/find-ensemble.ts";
import { applyChanges, changeFaults, type EnsembleChanges } from "./ensemble-changes.ts";
import { addFile, type EditResult, refusal, refusalFor, removeFile, warnOfBrokenEnsembles } from "./project-files.ts";
import { renderYaml } from "./rewrite-yaml.ts";
import { type Values, YamlEdit } from "./yaml-edit.ts";

/** What a new ensemble starts with. */
export interface NewEnsemble {
  /** One line, shown in lists. */
  readonly description?: string;
  /** In place of the template's. With neither, the ensemble waits for `updateEnsemble` to give it some. */
  readonly agents?: readonly Values[];
  /** The name of an ensemble to start from. */
  readonly template?: string;
}

/** How an edit is saved. */
export interface UpdateOptions {
  /** Checks the edit and writes nothing. */
  readonly dryRun?: boolean;
  /** Keeps the old file beside the new. */
  readonly backup?: boolean;
}

/** What an edit did, or would do. */
export interface UpdatedEnsemble extends EditResult {
  /** `false` after a dry run, or if the file said all this already. */
  readonly modified: boolean;
  /** `false` if faults that it had before remain. They are among the warnings. */
  readonly valid: boolean;
  /** In the unified format. */
  readonly diff: string;
  /** The old file, if it was kept. */
  readonly backupPath: string | undefined;
}

/** An ensemble that was added. */
export interface CreatedEnsemble extends EditResult {
  /** What to invoke. */
  readonly name: string;
  /** How many of its agents came from the template. */
  readonly agentsCopied: number;
}

const NEW_ENSEMBLE = is.objectWith<NewEnsemble>({
  description: is.string,
  agents: is.listOf(is.object),
  template: is.string,
});
const UPDATE = is.objectWith<UpdateOptions>({ dryRun: is.boolean, backup: is.boolean });

/** Adds `ensembles/NAME.yaml` to the project, if it would load. The name may start with folders. */
export async function createEnsemble(
  project: Project,
  reference: string,
  options: NewEnsemble = {},
): Promise<CreatedEnsemble> {
  checkCall("createEnsemble", project, is.string(reference, "the name"), NEW_ENSEMBLE(options, ""));
  const { description, agents, template } = options;
  const stem = reference.replace(YAML_EXTENSION, "");
  checkName(stem, "an ensemble");
  const name = posix.basename(stem);
  const path = join(project.local.folder, "ensembles", `${stem}.yaml`);
  checkWritable(project, project.local, path);
  const hidden = checkNameIsFree(project, name);

  const original = template === undefined ? undefined : findEnsemble(project, template);
  const given = { name, description: description || undefined, agents: agents?.length ? agents : undefined };
  const text = original
    ? editOf(project, original).textIn(project.local.dialect, given)
    : renderYaml({ ...given, agents: given.agents ?? [] }, project.local.dialect);
  const isEmpty = !original && !given.agents;
  const { errors, warnings } = await faultsOfLoading({ ...project, draft: { path, text } }, path);
  if (errors.length > 0 && !isEmpty) throw refusalFor(errors, project);
  addFile(project, { path, content: text });
  const agentsCopied = original && !given.agents ? original.agents.length : 0;
  return { name, path, agentsCopied, warnings: [...hidden, ...linesOf([...errors, ...warnings], project)] };
}

/** Refuses the name of one of the project's ensembles, and warns of taking one of the user's global ones. */
export function checkNameIsFree(project: Project, name: string, except?: string): string[] {
  const index = new EnsembleIndex(project);
  const other = index.all.find((entry) => entry.path !== except && index.nameOf(entry) === name);
  if (!other || other.source === "library") return [];
  const path = shownPath(other.path, project.cwd);
  if (other.source === "local") throw refusal(`"${name}" exists, in ${path}. Choose another name, or update that one.`);
  return [`"${name}" is also the name of ${path}, which the project's ensemble hides.`];
}

/** Changes an ensemble's file, and keeps its comments and layout. An edit that would add a fault is refused. */
export async function updateEnsemble(
  project: Project,
  reference: string,
  changes: EnsembleChanges,
  options: UpdateOptions = {},
): Promise<UpdatedEnsemble> {
  checkCall("updateEnsemble", project, is.string(reference, "the name"), changeFaults(changes), UPDATE(options, ""));
  const found = findEditable(project, reference, "Copy it into the project first, and change the copy.");
  const { path } = found;
  const edit = editOf(project, found);
  const after = applyChanges(edit.before, changes);
  const hidden = after.name === edit.before.name ? [] : checkNameIsFree(project, String(after.name), path);
  const text = edit.textWith(after);
  const { errors, warnings } = await faultsOfLoading({ ...project, draft: { path, text } }, path);
  const added = errors.length > 0 ? notAmong(errors, (await faultsOfLoading(project, path)).errors) : [];
  // Another edit may have been saved during those checks.
  if (edit.isStale) return updateEnsemble(project, reference, changes, options);
  if (added.length > 0) throw refusalFor(added, project);

  const differs = !isDeepStrictEqual(after, edit.before);
  const modified = differs && !options.dryRun;
  const backupPath = modified && options.backup ? edit.backUp() : undefined;
  if (modified) edit.save(text);
  return {
    path,
    modified,
    valid: errors.length === 0,
    diff: differs ? edit.diffTo(text) : "",
    backupPath,
    warnings: [...hidden, ...linesOf([...errors, ...warnings], project)],
  };
}

/** Lines move with an edit, so faults are compared by what they say, and each old one accounts for one. */
function notAmong(faults: readonly Fault[], old: readonly Fault[]): Fault[] {
  const known = old.map(({ message }) => message);
  return faults.filter(({ message }) => {
    const index = known.indexOf(message);
    if (index >= 0) known.splice(index, 1);
    return index < 0;
  });
}

/** Deletes the ensemble's file. Its stored runs and its scripts stay. */
export async function deleteEnsemble(project: Project, reference: string): Promise<EditResult> {
  checkCall("deleteEnsemble", project, is.string(reference, "the name"));
  const { path, name } = findEditable(project, reference, "An ensemble of that name in the project would hide it.");
  const warnings = await warnOfBrokenEnsembles(project, () => removeFile(path));
  const [replacement] = new EnsembleIndex(project).matching(name);
  if (replacement) warnings.push(`"${name}" now means ${shownPath(replacement.path, project.cwd)}.`);
  return { path, warnings };
}

function findEditable(project: Project, reference: string, remedy: string): FoundEnsemble {
  const found = findEnsemble(project, reference);
  if (editableLayerOf(project, found.path)) return found;
  const owner = found.source === "library" ? "the library" : `${LEGACY.name}'s global folder`;
  throw refusal(`"${found.name}" belongs to ${owner}, which is only read. ${remedy}`);
}

const editOf = ({ settings, cwd }: Project, { path, dialect }: FoundEnsemble): YamlEdit =>
  new YamlEdit(path, dialect, settings.ensembleFile, cwd);
