import { dirname, join, resolve } from "node:path";
import { isFile } from "@orchestra/core/internal/node";
import type { ScriptSource } from "@orchestra/scripts";
import type { Layer } from "../config/layers.ts";
import { isInside } from "../config/paths.ts";
import type { Project } from "../config/project.ts";
import type { Dialect, Protocol } from "../dialect/dialect.ts";
import { LEGACY } from "../dialects.ts";
import { primitiveAt } from "./primitives/all.ts";
import type { Primitive } from "./primitives/primitive.ts";

/** A file's path, inline shell, or a built-in primitive. */
export type FoundScript = ScriptSource | Primitive;

export const isPrimitive = (found: FoundScript): found is Primitive => typeof found !== "string" && "run" in found;

export const SCRIPT_EXTENSION = /\.(py|python|sh|bash|[cm]?js|javascript|rb|ruby)$/i;

/** Where a library keeps scripts, and where each place is below a project's `scripts/`. The last two are older. */
export const LIBRARY_SCRIPT_FOLDERS = { scripts: "", "primitives/python": "primitives/", primitives: "primitives/" };

export function scriptFoldersOf({ source, folder }: Layer): string[] {
  return (source === "library" ? Object.keys(LIBRARY_SCRIPT_FOLDERS) : ["scripts"]).map((name) => join(folder, name));
}

/** Older files often spell a script with hyphens, or with the name of its folder in front. */
export function spellingsOf(path: string): string[] {
  return [path, path.replace(/^scripts\//, "")].flatMap((each) => [each, each.replaceAll("-", "_")]);
}

/** The project's own file, or else a built-in primitive, or else a library's or a global file. */
export function searchScripts(project: Project, path: string, beside: string): string | Primitive | undefined {
  const { layers, local, root } = project;
  const spellings = spellingsOf(path);
  const fileIn = (folders: readonly string[]): string | undefined =>
    folders.flatMap((folder) => spellings.map((each) => resolve(folder, each))).find(isFile);
  const shared = (layer: Layer): string[] => [
    ...scriptFoldersOf(layer),
    ...(layer.source === "library" ? [layer.folder] : []),
  ];
  return (
    fileIn([beside, ...scriptFoldersOf(local), local.folder, root]) ??
    primitiveAt(path) ??
    fileIn(layers.filter((layer) => layer !== local).flatMap(shared))
  );
}

/** In a folder of a library's primitives, it says that they keep the legacy protocol in a project of ours. */
export const protocolMarkerOf = ({ folder }: Layer): string =>
  join(folder, "scripts", "primitives", LEGACY.protocolMarker);

/** The protocol that a file in this layer was written for. */
export function protocolIn(layer: Layer, file: string): Protocol {
  const marker = protocolMarkerOf(layer);
  return isInside(file, dirname(marker)) && isFile(marker) ? LEGACY.name : layer.dialect.name;
}

/** A file was written for the protocol of the folder that it is kept in, whichever ensemble uses it. */
export function protocolOf(project: Project, found: FoundScript, otherwise: Dialect): Protocol {
  const layer = typeof found === "string" && project.layers.find(({ folder }) => isInside(found, folder));
  return layer ? protocolIn(layer, found) : otherwise.name;
}
