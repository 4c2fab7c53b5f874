import { OrchestraError } from "@orchestra/core";
import { suggest } from "@orchestra/core/report";
import type { Lineage } from "@orchestra/store/internal";
import type { AnyEnsemble } from "../runs/controls.ts";

/** Refuses an answer for no agent. A misspelt name would otherwise show only once the run had paid its way to the question. */
export function refuseUnknownAgents({ graph }: AnyEnsemble, paths: readonly string[]): void {
  const names = graph.agents.map(({ name }) => name);
  for (const path of paths) {
    const name = path.replace(/[/[].*/s, "");
    if (names.includes(name)) continue;
    throw new OrchestraError("invalid_input", `There is no agent "${name}" to answer; ${suggest(name, names)}`);
  }
}

/** Refuses an answer for an agent that is no question and has asked none, which is most likely a misspelt name. */
export async function refuseUnasked({ graph }: AnyEnsemble, lineage: Lineage, paths: readonly string[]): Promise<void> {
  const asking = new Set(graph.agents.flatMap(({ name, work }) => (work.kind === "ask" ? name : [])));
  if (paths.every((path) => asking.has(path))) return;
  for await (const record of lineage.records()) if (record.type === "question") asking.add(record.agent);
  const stray = paths.find((path) => !asking.has(path));
  if (stray === undefined) return;
  const remedy = asking.size > 0 ? suggest(stray, [...asking]) : "no agent of this run asks one";
  throw new OrchestraError("invalid_input", `"${stray}" has no question to answer; ${remedy}`);
}
