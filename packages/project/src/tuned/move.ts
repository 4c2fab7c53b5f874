import { dirname, relative, sep } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import type { Project } from "../config/project.ts";
import type { Values } from "../editing/yaml-edit.ts";
import type { EnsembleIndex } from "../ensembles/ensemble-index.ts";
import { mentionsOfAgent } from "../ensembles/read-ensemble.ts";
import { gatePath } from "../kinds/gate-file.ts";
import { searchScripts } from "../scripts/search.ts";

/** The paths of an ensemble's file and of its copy. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

/** These keys hold a user's own data, in which `script` is only a word. */
const FREE_FORM = ["parameters", "options", "output_schema", "input_schema", "ollama_format"];

/** An agent's keys for a file in another folder, where they name the same files as before. */
export function movedAgent(project: Project, index: EnsembleIndex, agent: Values, move: Move): Values {
  const [from, to] = [dirname(move.from), dirname(move.to)];
  if (from === to) return agent;
  const pathTo = (file: string): string => relative(to, file).replaceAll(sep, "/");

  for (const { name } of mentionsOfAgent(agent).filter(({ type }) => type === "ensemble")) {
    if (index.findChild(name, move.from)?.path === index.findChild(name, move.to)?.path) continue;
    const fault = `"${agent.name}" runs the ensemble "${name}", which a file in ${to} would not find`;
    throw new OrchestraError("invalid_input", `${fault}. Write the tuned ensemble in ${from}.`);
  }
  const moved = (value: unknown, key?: string): unknown => {
    if (key !== undefined && FREE_FORM.includes(key)) return value;
    if (Array.isArray(value)) return value.map((item) => moved(item));
    if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([own, held]) => [own, moved(held, own)]));
    if (typeof value === "string" && key === "gate") return pathTo(gatePath(move.from, value));
    if (typeof value !== "string" || key !== "script") return value;
    const path = value.trim().replaceAll("\\", "/");
    const found = searchScripts(project, path, from);
    return typeof found === "string" && found !== searchScripts(project, path, to) ? pathTo(found) : value;
  };
  return moved(agent) as Values;
}
