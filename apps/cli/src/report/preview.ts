import { listNames, showCost, showCount } from "@orchestra/core/report";
import type { PreviewedTask, ResumePreview } from "@orchestra/runtime";
import { oneLine, painterFor, type Style } from "../terminal/style.ts";

const ACTIONS: Readonly<Record<PreviewedTask["action"], Style>> = {
  reuse: "green",
  run: "yellow",
  follow: "dim",
  skip: "dim",
  fail: "red",
};

const withoutIndexes = (text: string): string => text.replaceAll(/\[\d+\]/g, "[]").replace(/ \(case .*?\)/, "");

/** A line for each agent. Instances and cases that fare alike share one. */
export function previewReport({ run_id: id, tasks, reused }: ResumePreview): string {
  const paint = painterFor(process.stdout);
  const groups = new Map<string, { task: PreviewedTask; agents: string[] }>();
  for (const task of tasks) {
    const name = task.label ?? task.agent;
    const key = withoutIndexes(`${name} ${task.action} ${task.because}`);
    const group = groups.get(key) ?? { task, agents: [] };
    group.agents.push(name);
    groups.set(key, group);
  }
  const lines = [...groups.values()].map(({ task: { action, because }, agents }) => {
    const reason = because ? `: ${agents.length > 1 ? withoutIndexes(because) : because}` : "";
    return `  ${paint(ACTIONS[action], action.padEnd(6))}  ${oneLine(listNames(agents, 3) + reason)}`;
  });
  const count = (action: string): string => showCount(tasks.filter((task) => task.action === action).length);
  const saved = `${showCount(reused.total_tokens)} tokens, ${showCost(reused.total_cost_usd, reused.cost_incomplete)}`;
  const summary = [`${count("reuse")} reused (${saved}), ${count("run")} to run.`];
  if (count("follow") !== "0") summary.push("What follows them is reused if it is given the same as before.");
  return `${[`Resuming ${oneLine(id)} would:`, ...lines, "", ...summary].join("\n")}\n`;
}
