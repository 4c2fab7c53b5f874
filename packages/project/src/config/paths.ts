import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import { type Layer, legacyLayers } from "./layers.ts";
import { bundledLayer } from "./library-source.ts";
import { checkCall, type Project } from "./project.ts";

/** One path segment on every file system, and not one that a listing passes over. */
const SEGMENT = /^(?!node_modules$|__pycache__$)[\p{L}\p{N}][\p{L}\p{M}\p{N}_.+@ -]{0,59}(?<![. ])$/u;

/** Refuses a name that cannot be a path below a folder. `what` is its kind: "an ensemble". */
export function checkName(name: string, what: string): void {
  if (name.split("/").every((segment) => SEGMENT.test(segment))) return;
  const remedy =
    'Start it, and each folder before a "/", with a letter or a digit, and use up to 60 of those, - and _.';
  throw new OrchestraError("invalid_input", `${JSON.stringify(name.slice(0, 200))} cannot name ${what}. ${remedy}`);
}

/** Where a path leads once links are followed, whether or not anything is there yet. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}

/** Refuses a file of the layer's that a link takes out of its `ensembles/`, `profiles/` or `scripts/`. */
export function checkConfined(layer: Layer, path: string): void {
  const [first = "", ...below] = relative(layer.folder, path).split(sep);
  const folder = below.length > 0 && first !== ".." ? join(layer.folder, first) : layer.folder;
  if (isInside(realPathOf(path), realPathOf(folder))) return;
  throw new OrchestraError("invalid_input", `${path} leads out of ${folder} through a link. Use that file by hand.`);
}

/** Throws if a path is in an older tool's global folder or in the bundled library, which are only read. */
export function checkNotReadOnly(project: Project, path: string): void {
  checkCall("checkNotReadOnly", project, is.string(path, "the path"));
  const real = realPathOf(path);

  const kept = legacyLayers(project.env)
    .concat(bundledLayer() ?? [])
    .find(({ folder }) => isInside(real, realPathOf(folder)));
  if (!kept) return;
  throw new OrchestraError("invalid_input", `${path} lies in ${kept.folder}, which Orchestra never changes.`);
}

export function checkWritable(project: Project, layer: Layer, path: string): void {
  checkConfined(layer, path);
  checkNotReadOnly(project, path);
}

/** The layer in which an existing file may be changed: the project's, or the user's own global one. */
export function editableLayerOf(project: Project, path: string | undefined): Layer | undefined {
  const layer = [project.local, project.global].find(({ folder }) => path !== undefined && isInside(path, folder));
  if (layer && path) checkWritable(project, layer, path);
  return layer;
}

export function isInside(path: string, folder: string): boolean {
  const inside = relative(folder, path);
  return inside !== "" && inside.split(sep)[0] !== ".." && !isAbsolute(inside);
}
