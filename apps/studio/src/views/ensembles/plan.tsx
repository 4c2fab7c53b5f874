import { counted, shortModel, showCost, showCount, showPlanned } from "@orchestra/core/report";
import type { EnsemblePlan, PlanAgent, PlanTotals } from "@orchestra/runtime";
import { type ReactNode, useState } from "react";
import { type Column, Figures, Table, useFirst } from "../../parts/controls.tsx";
import { Breadcrumbs, Graph, type GraphNode } from "../../parts/graph.tsx";
import { StateIcon } from "../../parts/state.tsx";
import { showDuration } from "../../wording.ts";

const PER_ITEM = " per item";

const callsOf = (totals: PlanTotals): string => showPlanned(totals, (of) => of.first_try.calls, showCount, PER_ITEM);
const firstTryOf = (totals: PlanTotals): string =>
  showPlanned(totals, (of) => of.first_try.cost_usd, showCost, PER_ITEM);
const worstCaseOf = (totals: PlanTotals): string =>
  showPlanned(totals, (of) => of.worst_case.cost_usd, showCost, PER_ITEM);

/** A dash where there are no calls, as "$0.00" would say that they are free. */
const cellFor = (ceiling: "first_try" | "worst_case", show: (agent: PlanAgent) => string) => (agent: PlanAgent) =>
  agent[ceiling].calls > 0 || agent.per_item?.[ceiling].calls ? show(agent) : "–";

const COLUMNS: readonly Column<PlanAgent>[] = [
  {
    title: "Agent",
    cell: ({ name, optional }) => (
      <>
        <b>{name}</b> {optional && <span className="tag">if needed</span>}
      </>
    ),
  },
  {
    title: "Runs on",
    wide: true,
    minor: true,
    cell: ({ models, kind }) => (
      <span className="quiet">
        {models.map(({ provider, model }) => `${provider}/${model}`).join(", then ") || kind}
      </span>
    ),
  },
  { title: "Calls", numeric: true, cell: cellFor("first_try", callsOf) },
  { title: "First try", numeric: true, minor: true, cell: cellFor("first_try", firstTryOf) },
  { title: "Worst case", numeric: true, cell: cellFor("worst_case", worstCaseOf) },
];

function nodeOf({ name, kind, depends_on: dependsOn, models: [first], fan_out: fanOut, agents }: PlanAgent): GraphNode {
  return {
    name,
    dependsOn,
    icon: first && !first.available && <StateIcon state="killed" label="Not ready" />,
    caption: first && agents.length === 0 ? shortModel(first.model) : kind,
    figure: [fanOut && "fan-out", agents.length > 0 && "open ›"].filter(Boolean).join(", "),
    stacked: fanOut || agents.length > 0,
  };
}

/** The graph and its table. An agent that holds others opens to show them. */
export function PlanGraph({ plan }: { plan: EnsemblePlan }): ReactNode {
  const [path, setPath] = useState<readonly string[]>([]);
  const opened: PlanAgent[] = [];
  const agentsHere = (): readonly PlanAgent[] => (opened.at(-1) ?? plan).agents;
  for (const name of path)
    opened.push(...agentsHere().filter((agent) => agent.name === name && agent.agents.length > 0));
  const agents = agentsHere();
  const [listed, more] = useFirst(agents, 100);
  const names = opened.map(({ name }) => name);
  const selected = agents.find(({ name }) => name === path[opened.length]);

  return (
    <>
      <section className="card diagram" aria-label="Graph">
        {opened.length > 0 && (
          <header>
            <Breadcrumbs names={[plan.ensemble, ...names]} onPick={(depth) => setPath(names.slice(0, depth))} />
          </header>
        )}
        <Graph
          nodes={agents.map(nodeOf)}
          selected={selected?.name}
          onSelect={(name) => setPath(name === selected?.name ? names : [...names, name])}
        />
      </section>
      <div className="plan">
        <Table label="Plan" columns={COLUMNS} selected={selected} items={listed} keyOf={({ name }) => name} />
      </div>
      {more}
      <small className="quiet">
        Costs are ceilings. The worst case has every retry, repair and fallback. What runs only if needed counts in a
        total’s worst case, but not in its first try.
      </small>
    </>
  );
}

export const problemsIn = ({ models, agents }: PlanAgent): string[] => [
  ...models.flatMap(({ provider, model, available, problem }) =>
    available ? [] : `${provider}/${model} is not ready: ${problem}`,
  ),
  ...agents.flatMap(problemsIn),
];

export function Ceilings({ plan }: { plan: EnsemblePlan }): ReactNode {
  const { usual, assumptions } = plan;
  const facts = {
    Calls: callsOf(plan),
    "First try": firstTryOf(plan),
    "Worst case": worstCaseOf(plan),
    ...(usual && {
      Usually: `${showCost(usual.cost_usd)} in ${showDuration(usual.duration_ms)}, over ${counted(usual.runs, "run")}`,
    }),
  };
  return (
    <>
      <Figures look="facts" of={facts} />
      <details className="quiet">
        <summary>A plan is an estimate. Only a cap is a promise.</summary>
        {assumptions.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </details>
    </>
  );
}
