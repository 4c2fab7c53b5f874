import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Fault } from "@orchestra/core";
import { is, isRecord } from "@orchestra/core/internal";
import { inOrder, isError } from "@orchestra/core/internal/node";
import { shownPath } from "@orchestra/core/node";
import type { Layer } from "../config/layers.ts";
import { checkName, editableLayerOf } from "../config/paths.ts";
import type { ProfileEntry } from "../config/profile-entries.ts";
import { checkCall, type Project } from "../config/project.ts";
import { linesOf } from "../ensembles/find-ensemble.ts";
import { checkProfile, noSuchProfile } from "../profiles/check.ts";
import { PROFILE } from "../profiles/profile.ts";
import { errorsIn, YamlLocation } from "../yaml/location.ts";
import { CONFIG_SIZE, YamlFile } from "../yaml/yaml-file.ts";
import {
  addFile,
  checkKeys,
  type EditResult,
  refusal,
  refusalFor,
  removeFile,
  reopened,
  warnOfBrokenEnsembles,
} from "./project-files.ts";
import { renderYaml } from "./rewrite-yaml.ts";
import { type Values, withChanges, YamlEdit } from "./yaml-edit.ts";

const KEYS = Object.keys(PROFILE.shape).filter((key) => key !== "name");

/** Together they decide which key goes to which host. */
const ROUTING = ["base_url", "api_key_env", "provider"];

/** A profile in a file that may be changed. */
interface EditableProfile {
  readonly layer: Layer;
  readonly path: string;
  /** The way to it from the top of the file. */
  readonly keys: YamlLocation["keys"];
  readonly values: Values;
}

/** Adds `profiles/NAME.yaml` to the project, if a run could use it. */
export function createProfile(project: Project, name: string, fields: Values): EditResult {
  checkCall("createProfile", project, is.string(name, "the name"), is.object(fields, "the fields"));
  checkName(name, "a profile");
  checkKeys(fields, KEYS, "a profile");
  const hidden = project.profiles.get(name);
  if (hidden?.source === "local") {
    throw refusal(`the profile "${name}" exists, in ${placeOf(hidden, project)}. Choose another name, or update it.`);
  }
  const layer = project.local;
  const path = join(layer.folder, "profiles", `${name}.yaml`);
  const values = withChanges({ name }, fields);
  const content = renderYaml(values, layer.dialect);
  const warnings = checkDraft(project, name, { layer, path, keys: [], values }, content);
  addFile(project, { path, content });
  if (hidden) warnings.push(`In this project it takes the place of "${name}" from ${placeOf(hidden, project)}.`);
  return { path, warnings };
}

/** Changes a profile where it is written. A key that is `null` is removed. `modified` is whether the file changed. */
export function updateProfile(
  project: Project,
  name: string,
  changes: Values,
): EditResult & { readonly modified: boolean } {
  checkCall("updateProfile", project, is.string(name, "the name"), is.object(changes, "the changes"));
  checkKeys(changes.name === name ? { ...changes, name: null } : changes, KEYS, "a change to a profile");
  const written = findEditable(project, name);
  const { layer, path, keys } = written;
  const values = withChanges(written.values, changes);
  if (layer === project.global && values.base_url && ROUTING.some((key) => values[key] !== written.values[key])) {
    throw refusal(`a global profile's base_url gets your keys, so set it by hand in ${path}.`);
  }
  const edit = new YamlEdit(path, layer.dialect, CONFIG_SIZE, project.cwd);
  const text = edit.textWith(replacedAt(edit.before, keys, values) as Values);
  const warnings = checkDraft(project, name, { ...written, values }, text);
  const modified = !isDeepStrictEqual(values, written.values);
  if (modified) edit.save(text);
  return { path, modified, warnings };
}

/** Deletes a profile's own file, or its lines from a file that holds more. */
export async function deleteProfile(project: Project, name: string): Promise<EditResult> {
  checkCall("deleteProfile", project, is.string(name, "the name"));
  const { path } = findEditable(project, name);
  const warnings = await warnOfBrokenEnsembles(project, () => {
    // Another profile may have left the same list meanwhile.
    const { layer, path, keys } = findEditable(reopened(project), name);
    if (keys.length === 0) return removeFile(path);
    const edit = new YamlEdit(path, layer.dialect, CONFIG_SIZE, project.cwd);
    edit.save(edit.textWith(replacedAt(edit.before, keys, null) as Values));
  });
  const replacement = reopened(project).profiles.get(name);
  if (replacement) warnings.push(`"${name}" now comes from ${placeOf(replacement, project)}.`);
  return { path, warnings };
}

function findEditable(project: Project, name: string): EditableProfile {
  const entry = project.profiles.get(name);
  if (!entry) throw refusal(noSuchProfile(project, name).join("; "));
  const { location, value } = entry;
  const layer = editableLayerOf(project, location?.file.path);
  if (layer && location)
    return { layer, path: location.file.path, keys: location.keys, values: isRecord(value) ? value : {} };
  const remedy = "Create a profile of that name in the project, and it takes its place.";
  throw refusal(`"${name}" comes from ${placeOf(entry, project)}, which is only read. ${remedy}`);
}

/** Throws the profile's errors, and gives its warnings. */
function checkDraft(project: Project, name: string, profile: EditableProfile, text: string): string[] {
  const { layer, path, keys, values } = profile;
  const faults: Fault[] = [];
  const location = new YamlLocation(new YamlFile(path, layer.dialect, CONFIG_SIZE, text), faults, keys);
  const checked = checkProfile(project, { name, source: layer.source, value: values, location }, faults);
  const fallback = checked?.fallback_model_profile;
  if (fallback !== undefined && !project.profiles.has(fallback)) {
    location.at("fallback_model_profile").error(...noSuchProfile(project, fallback));
  }
  if (faults.some(isError)) throw refusalFor(errorsIn(faults), project);
  return linesOf(inOrder(faults), project);
}

/** A copy with another value where the keys lead, or with `null` none. */
function replacedAt(holder: unknown, [key, ...deeper]: YamlLocation["keys"], value: Values | null): unknown {
  if (key === undefined) return value;
  const inner = replacedAt((holder as Values)[key], deeper, value);
  if (!Array.isArray(holder)) return withChanges(holder as Values, { [key]: inner });
  return inner === null ? holder.toSpliced(Number(key), 1) : holder.with(Number(key), inner);
}

const placeOf = ({ location }: ProfileEntry, { cwd }: Project): string =>
  location ? shownPath(location.file.path, cwd) : "Orchestra's built-in list";
