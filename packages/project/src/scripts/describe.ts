import { closeSync, openSync, readSync } from "node:fs";
import { posix } from "node:path";
import { is } from "@orchestra/core/internal";
import { readText } from "@orchestra/core/internal/node";
import * as z from "zod";
import type { Origin } from "../config/layers.ts";
import { checkConfined, isInside } from "../config/paths.ts";
import { checkCall, type Project } from "../config/project.ts";
import type { Protocol } from "../dialect/dialect.ts";
import { pickScript, stemOf, type VisibleScript, visibleScripts } from "./catalogue.ts";
import type { Primitive } from "./primitives/primitive.ts";

/** A script in brief. */
export interface ScriptEntry {
  /** The file's name without its extension. */
  readonly name: string;
  /** Its folder below `scripts/`, or empty. */
  readonly category: string;
  /** What to write after `script:`. */
  readonly script: string;
  /** `null` for a built-in primitive. */
  readonly path: string | null;
  /** The layer that it comes from. */
  readonly origin: Origin | "built-in";
  /** What it gets unless an ensemble says otherwise. */
  readonly protocol: Protocol;
  /** The first line of its opening docstring or comment. */
  readonly description: string;
}

/** A script in full. */
export interface ScriptDetails extends ScriptEntry {
  /** The file's text. `null` for a built-in primitive. */
  readonly source: string | null;
  /** Known only for a built-in primitive. */
  readonly parameters?: readonly { readonly name: string; readonly default: unknown; readonly description: string }[];
}

const SOURCE_SIZE = { mb: 10 };
const OPENING_BYTES = 4096;
const GET_OPTIONS = is.objectWith({ followLinks: is.boolean });

/** The project's, the built-in, the libraries' and the global scripts. It runs none of them. */
export function listScripts(project: Project, options: { readonly category?: string } = {}): ScriptEntry[] {
  checkCall("listScripts", project, is.objectWith({ category: is.string })(options, ""));
  const { category } = options;
  const enclosed = (folders: string): string => `/${folders.toLowerCase().replaceAll("-", "_")}/`;
  const inCategory = ({ script }: VisibleScript): boolean =>
    !category || enclosed(posix.dirname(script)).includes(enclosed(category));
  return visibleScripts(project).filter(inCategory).map(entryOf);
}

/**
 * Reads a script, given as a name, as `CATEGORY/NAME`, or as `script:` would say.
 * With `followLinks: false`, it refuses one that a link takes out of its folder.
 */
export function getScript(
  project: Project,
  reference: string,
  options: { readonly followLinks?: boolean } = {},
): ScriptDetails {
  checkCall("getScript", project, is.string(reference, "the script"), GET_OPTIONS(options, ""));
  const visible = pickScript(project, reference);
  const { found } = visible;
  const layer = project.layers.find(({ folder }) => typeof found === "string" && isInside(found, folder));
  if (layer && options.followLinks === false) checkConfined(layer, String(found));
  if (typeof found === "string") return { ...entryOf(visible), source: readText(found, SOURCE_SIZE) };
  return { ...entryOf(visible), source: null, parameters: parametersOf(found) };
}

function entryOf({ script, found, origin, protocol }: VisibleScript): ScriptEntry {
  const { dir: category, base: name } = posix.parse(stemOf(script));
  const [path, description] = typeof found === "string" ? [found, summaryOf(found)] : [null, found.description];
  return { name, category, script, path, origin, protocol, description };
}

function parametersOf({ parameters }: Primitive): ScriptDetails["parameters"] {
  const defaults = parameters.parse({});
  return Object.entries(parameters.shape).map(([name, field]) => ({
    name,
    default: defaults[name] ?? null,
    description: z.globalRegistry.get(field)?.description ?? "",
  }));
}

export function summaryOf(path: string): string {
  const opening = openingOf(path).replaceAll(/^#(!|.*coding[:=]| frozen_string_literal| shellcheck ).*$/gm, "");
  const [, line = ""] = opening.match(/^\s*(?:r?"""|r?'''|\/\*+|\/\/|#)[\s*#]*(.*)/) ?? [];
  return line.replace(/("""|'''|\*\/).*/, "").trim();
}

/** Empty if the file cannot be read, which should not keep the others from being listed. */
function openingOf(path: string): string {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const bytes = Buffer.alloc(OPENING_BYTES);
    return new TextDecoder().decode(bytes.subarray(0, readSync(file, bytes)));
  } catch {
    return "";
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
