import { listNames, printable, showCost, showCount, showPlanned } from "@orchestra/core/report";
import type { EnsemblePlan, PlanAgent, PlanTotals } from "@orchestra/runtime";
import { layOut } from "../live/lanes.ts";
import { oneLine, painterFor, resultWidth, showDuration, wrapped } from "../terminal/style.ts";
import { numeric, tableLines } from "../terminal/table.ts";
import { ceilingLines, likelyLines } from "./likely.ts";

const COLUMNS = [{ title: "Agent" }, { title: "Model" }, ...numeric("Ready", "Calls", "At most")];

export function planReport(plan: EnsemblePlan): string {
  const { stdout } = process;
  const paint = painterFor(stdout);
  const [titles = "", ...rows] = tableLines(COLUMNS, rowsOf(plan.agents, ""), resultWidth());
  const prose = (lines: readonly string[]): string => wrapped(printable(lines.join("\n")), stdout);
  const blocks = [
    paint("bold", oneLine(plan.ensemble)),
    prose(likelyLines(plan.likely)),
    [paint("dim", titles), ...rows].join("\n"),
    prose(summaryOf(plan)),
    prose(problemsOf(plan.agents)),
    plan.assumptions.length > 0 && paint("dim", prose(plan.assumptions)),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function rowsOf(agents: readonly PlanAgent[], indent: string): string[][] {
  const graph = layOut(agents.map((agent) => ({ ...agent, dependsOn: agent.depends_on })));
  return graph.flatMap(({ agent, left, right, below }) => {
    const { name, kind, models, optional, per_item: perItem } = agent;
    const note = `${agent.fan_out ? ` ×${agent.max_items ?? "N"}` : ""}${optional ? " (if needed)" : ""}`;
    const figures = agent.worst_case.calls > 0 || perItem ? [calls(agent), cost(agent)] : [];
    const described = models.map(({ provider, model, available }, rank) => [
      `${rank > 0 ? "or " : ""}${oneLine(`${provider}/${model}`)}`,
      available ? "yes" : "no",
    ]);
    const [own = [kind, ""], ...fallbacks] = described;
    return [
      [`${indent}${left}○${right}${oneLine(name)}${note}`, ...own, ...figures],
      ...fallbacks.map((fallback) => [indent + below, ...fallback]),
      ...rowsOf(agent.agents, `${indent}${below} `),
    ];
  });
}

const calls = (totals: PlanTotals): string => showPlanned(totals, (figures) => figures.first_try.calls, showCount);
const cost = (totals: PlanTotals): string => showPlanned(totals, (figures) => figures.first_try.cost_usd, showCost);

const isOrHoldsOptional = ({ optional, agents }: PlanAgent): boolean => optional || agents.some(isOrHoldsOptional);

function summaryOf(plan: EnsemblePlan): string[] {
  const { usual } = plan;
  const ceilings = ceilingLines(plan, plan.agents.some(isOrHoldsOptional));
  if (!usual) return ceilings;
  const runs = usual.runs === 1 ? "1 earlier run" : `the median of ${usual.runs} earlier runs`;
  return [...ceilings, `Usually ${showCost(usual.cost_usd)} and ${showDuration(usual.duration_ms)} (${runs}).`];
}

function problemsOf(agents: readonly PlanAgent[]): string[] {
  const struck = new Map<string, Set<string>>();
  const visit = ({ models, agents: inner }: PlanAgent): void => {
    for (const { problem, provider, model, model_profile: profile } of models) {
      if (problem) struck.set(problem, (struck.get(problem) ?? new Set()).add(profile ?? `${provider}/${model}`));
    }
    inner.forEach(visit);
  };
  agents.forEach(visit);
  return [...struck].map(([problem, names]) => `Not ready, ${listNames([...names], 3)}: ${problem}`);
}
