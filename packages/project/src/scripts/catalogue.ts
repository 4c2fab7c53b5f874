import { accessSync, constants } from "node:fs";
import { join, posix } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { filesUnder } from "@orchestra/core/internal/node";
import { listNames, suggest } from "@orchestra/core/report";
import type { Layer, Origin } from "../config/layers.ts";
import type { Project } from "../config/project.ts";
import type { Protocol } from "../dialect/dialect.ts";
import { PRIMITIVES, primitiveAt } from "./primitives/all.ts";
import type { Primitive } from "./primitives/primitive.ts";
import { protocolIn, SCRIPT_EXTENSION, scriptFoldersOf, spellingsOf } from "./search.ts";

export interface VisibleScript {
  /** What to write after `script:`. */
  readonly script: string;
  readonly found: string | Primitive;
  readonly origin: Origin | "built-in";
  readonly protocol: Protocol;
}

/** Every script that `script:` can reach, in the order of the search. One that another hides is left out. */
export function visibleScripts(project: Project): VisibleScript[] {
  const { layers, local } = project;
  const builtIn = PRIMITIVES.map(
    (found): VisibleScript => ({
      script: `primitives/${found.path}`,
      found,
      origin: "built-in",
      protocol: local.dialect.name,
    }),
  );
  const shared = layers.filter((layer) => layer !== local).flatMap(filesOf);
  const all = [...filesOf(local), ...builtIn, ...shared.filter(({ script }) => !primitiveAt(script))];
  return uniqueBy(all, ({ script }) => script);
}

export function filesOf(layer: Layer): VisibleScript[] {
  const entries = scriptFoldersOf(layer).flatMap((folder) =>
    filesUnder(folder).map((script) => {
      const found = join(folder, script);
      return { script, found, origin: layer.source, protocol: protocolIn(layer, found) };
    }),
  );
  // One script folder of a library lies inside another.
  return uniqueBy(entries, ({ found }) => found).filter(({ found }) => isScript(found));
}

/** A name such as `__init__.py` or `_shared.py` marks a module that scripts import. */
function isScript(path: string): boolean {
  if (posix.basename(path).startsWith("_")) return false;
  if (SCRIPT_EXTENSION.test(path)) return true;
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export const stemOf = (script: string): string => script.slice(0, script.length - posix.extname(script).length);

/** By its path, with or without the extension, or by the end of that if only one script has it. */
export function pickScript(project: Project, reference: string): VisibleScript {
  const visible = visibleScripts(project);
  const path = reference.trim().replaceAll("\\", "/");
  const spellings = spellingsOf(path);
  const primitive = primitiveAt(path) ?? primitiveAt(`${path}.py`);
  const namesOf = ({ script }: VisibleScript): string[] => [script, stemOf(script)];
  const whole = visible.find(
    (entry) => entry.found === primitive || namesOf(entry).some((name) => spellings.includes(name)),
  );
  if (whole) return whole;

  const endings = visible.filter((entry) =>
    namesOf(entry).some((name) => spellings.some((spelling) => name.endsWith(`/${spelling}`))),
  );
  if (endings[0] && endings.length === 1) return endings[0];
  const names = (endings.length > 0 ? endings : visible).map(({ script }) => script);
  throw new OrchestraError(
    "invalid_input",
    endings.length > 0
      ? `Several scripts are called "${reference}". Choose from: ${listNames(names)}.`
      : `The script "${reference}" was not found; ${suggest(path, SCRIPT_EXTENSION.test(path) ? names : names.map(stemOf))}`,
  );
}

export function uniqueBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
