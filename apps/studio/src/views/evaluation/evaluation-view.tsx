import { costOf, counted, type State, showCount, showResponse } from "@orchestra/core/report";
import type { AttemptDocument, CaseResultDocument, EvaluationDocument, SystemScoreDocument } from "@orchestra/eval";
import { type ReactNode, useState } from "react";
import { Choice, type Column, Figures, Section, Table, useFirst } from "../../parts/controls.tsx";
import { Notice } from "../../parts/notices.tsx";
import { StateIcon } from "../../parts/state.tsx";
import { Value, Verbatim } from "../../parts/value.tsx";
import { showDuration, showShare } from "../../wording.ts";
import { AccuracyPlot } from "./accuracy-plot.tsx";

const MARKS: Readonly<Record<AttemptDocument["status"], State>> = {
  correct: "success",
  wrong: "failed",
  failed: "killed",
  unscored: "skipped",
  unfinished: "waiting",
};

const SYSTEMS: readonly Column<SystemScoreDocument>[] = [
  { title: "System", cell: ({ name }) => <b>{name}</b> },
  {
    title: "Kind",
    wide: true,
    minor: true,
    cell: ({ model }) => <span className="quiet">{model ? `${model} alone` : "ensemble"}</span>,
  },
  { title: "Correct", numeric: true, cell: ({ correct, total }) => `${showCount(correct)} of ${showCount(total)}` },
  { title: "Accuracy", numeric: true, cell: ({ accuracy }) => showShare(accuracy) },
  {
    title: "95% interval",
    numeric: true,
    minor: true,
    cell: ({ interval }) => interval?.map(showShare).join(" to ") ?? "–",
  },
  { title: "Median time", numeric: true, minor: true, cell: ({ latency_ms: latency }) => showDuration(latency.median) },
  { title: "Cost", numeric: true, cell: costOf },
];

const points = (share: number): string => `${share < 0 ? "−" : "+"}${Math.abs(share * 100).toFixed(1)}`;

function Finding({
  evaluation: { comparison, ensemble, case_count: count, score, paid, from_store: stored },
}: {
  evaluation: EvaluationDocument;
}): ReactNode {
  const method = (
    <p className="quiet">
      {counted(count, "case")}, scored by {score.method}
      {score.model_judged && `: a model judged the answers, for ${costOf(score)}`}.
      {/* The first release's evaluations have neither figure. */}
      {stored?.calls > 0 && ` This run paid ${costOf(paid)}, and the answer store saved ${costOf(stored)}.`}
    </p>
  );
  if (!comparison)
    return (
      <>
        <h2>There is nothing to compare {ensemble} with</h2>
        {method}
      </>
    );
  const { baseline, difference, within_noise: isNoise, interval, wins, losses, p_value: p } = comparison;
  const relation = isNoise
    ? "cannot be told apart from"
    : difference > 0
      ? "is more accurate than"
      : "is less accurate than";
  return (
    <>
      <h2 className="finding">
        {ensemble} {relation} {baseline}
      </h2>
      <Figures
        of={{
          Difference: `${points(difference)} points`,
          "95% interval": interval.map(points).join(" to "),
          "p-value": p < 0.001 ? "< 0.001" : p.toFixed(3),
        }}
      />
      <p>
        Only {ensemble} was right in {counted(wins, "case")}, and only {baseline} in {showCount(losses)}.{" "}
        {isNoise && "Chance alone could well give such a difference."}
      </p>
      {method}
    </>
  );
}

function Case({ each: { id, input, expected, results } }: { each: CaseResultDocument }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="case" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="line">
          <small>{id}</small>
          <span className="name">{showResponse(input).slice(0, 300)}</span>
          {results.map(({ system, status }) => (
            <span key={system} title={`${system}: ${status}`}>
              <StateIcon state={MARKS[status]} label={`${system}: ${status}`} />
            </span>
          ))}
        </span>
      </summary>
      {open && (
        <div className="stack">
          <Verbatim text={showResponse(input)} />
          <p>
            Expected <code>{showResponse(expected ?? null)}</code>
          </p>
          <div className="columns">
            {results.map(({ system, status, answer, picked, reason }) => (
              <article key={system} className="card sheet">
                <header>
                  <StateIcon state={MARKS[status]} label="" />
                  <h3>{system}</h3>
                  <small>
                    {status}
                    {picked && `: ${picked.slice(0, 40)}`}
                  </small>
                </header>
                {answer !== undefined && <Value of={answer} />}
                {reason && <p className="quiet">{reason}</p>}
              </article>
            ))}
          </div>
        </div>
      )}
    </details>
  );
}

export function EvaluationView({ evaluation }: { evaluation: EvaluationDocument }): ReactNode {
  const { systems, cases, comparison } = evaluation;
  const differing = comparison?.differing.flatMap((at) => cases[at] ?? []) ?? [];
  const [which, setWhich] = useState<"differing" | "all">(differing.length > 0 ? "differing" : "all");
  const [shown, more] = useFirst(which === "all" ? cases : differing, 50);
  const kinds = [
    ["differing", `Where they differ (${differing.length})`],
    ["all", `All (${cases.length})`],
  ] as const;
  return (
    <>
      {systems.some(({ pending }) => pending > 0) && (
        <Notice tone="warning">Some cases are unfinished or unscored, and count neither way.</Notice>
      )}
      <div className="split even">
        <div className="card sheet">
          <AccuracyPlot systems={systems} />
        </div>
        <div className="card sheet">
          <Finding evaluation={evaluation} />
        </div>
      </div>
      <Table label="Systems" columns={SYSTEMS} items={systems} keyOf={({ name }) => name} />
      <Section
        title={
          <>
            Cases <small>marked in the table's order</small>
          </>
        }
        aside={differing.length > 0 && <Choice label="Cases" options={kinds} value={which} onChange={setWhich} />}
      >
        <div className="card">
          {shown.map((each) => (
            <Case key={each.id} each={each} />
          ))}
        </div>
        {more}
      </Section>
    </>
  );
}
