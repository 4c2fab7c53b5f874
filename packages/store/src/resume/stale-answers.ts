import { basename } from "node:path";
import { hasValue, OrchestraError } from "@orchestra/core";
import { readJournal } from "@orchestra/core/internal/node";
import { journalOf } from "../folders/layout.ts";
import type { StoredRun } from "../folders/stored-runs.ts";
import type { Lineage } from "./lineage.ts";

/**
 * An answer is to a question as the named run showed it. Once other runs have continued that one, it is refused if
 * they answered the question, asked another in its place, or did again the work that it was about. So a command or a
 * request that is repeated, or a page that was left open, approves nothing.
 */
export async function refuseStaleAnswers(run: StoredRun, lineage: Lineage, agents: readonly string[]): Promise<void> {
  const stamps = lineage.folders.map((folder) => basename(folder));
  if (agents.length === 0 || stamps.at(-1) === run.stamp) return;
  const shown = new Map<string, string>();
  const ended = new Set<string>();
  const refuse = (agent: string, what: string): never => {
    throw new OrchestraError(
      "in_use",
      `The answer for "${agent}" was not taken, and nothing was run: since the run ${run.id}, ${what}. ` +
        `See the latest run, ${run.ensemble}/${stamps.at(-1)}, and give any answer there.`,
    );
  };

  for (const folder of lineage.folders) {
    const isLater = basename(folder) > run.stamp;
    for await (const record of readJournal(journalOf(folder))) {
      if (record.type === "question" && agents.includes(record.agent)) {
        const { agent, question } = record;
        if (!isLater) shown.set(agent, question);
        else if ((shown.get(agent) ?? question) !== question) refuse(agent, "its question has changed");
      } else if (record.type === "task-end") {
        const { agent, outcome } = record;
        const isLeaf = !outcome.agents && !outcome.instances;
        if (!isLater && isLeaf && (hasValue(outcome) || outcome.status === "failed")) ended.add(agent);
        // A result that was only reused has no time of its own.
        const isAnswer = isLater && agents.includes(agent) && hasValue(outcome) && outcome.startedAt !== undefined;
        if (isAnswer) refuse(agent, "it has been answered");
      } else if (record.type === "task-start" && isLater && ended.has(record.agent)) {
        const asker = agents.find((agent) => shown.has(agent));
        if (asker !== undefined) refuse(asker, `"${record.agent}" has run again`);
      }
    }
  }
}
