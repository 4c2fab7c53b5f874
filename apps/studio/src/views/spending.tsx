import { costOf, counted, showCount } from "@orchestra/core/report";
import type { UsageReport, UsageRow } from "@orchestra/runtime";
import { type ReactNode, useState } from "react";
import { get } from "../api/client.ts";
import { useLoaded } from "../api/use-loaded.ts";
import { Choice, type Column, Figures, Section, Table } from "../parts/controls.tsx";
import { Empty, Failure, Notice, Pending } from "../parts/notices.tsx";
import { countTick, dollarTick, ticksTo } from "../parts/ticks.ts";
import { useWidth } from "../parts/use-width.ts";
import { useTitle } from "../route.ts";
import { showShare } from "../wording.ts";

const SPANS = [
  ["7", "7 days"],
  ["30", "30 days"],
  ["90", "90 days"],
  ["365", "A year"],
] as const;
const MEASURES = [
  ["cost", "Cost"],
  ["tokens", "Tokens"],
] as const;
const PLOT = { height: 220, left: 56, right: 20, top: 12, bottom: 26 };

type Measure = (typeof MEASURES)[number][0];

const COLUMNS: readonly Column<UsageRow>[] = [
  { title: "Runs", numeric: true, cell: (row) => showCount(row.runs) },
  { title: "Calls", numeric: true, minor: true, cell: (row) => showCount(row.calls) },
  { title: "Tokens", numeric: true, cell: (row) => showCount(row.total_tokens) },
  { title: "Success", numeric: true, minor: true, cell: (row) => showShare(row.success_rate) },
  { title: "Cost", numeric: true, cell: costOf },
];

function DayBars({ days, rows, measure }: { days: number; rows: UsageReport["by_day"]; measure: Measure }): ReactNode {
  const [width, ref] = useWidth();
  const sizeOf = (row: UsageRow): number => (measure === "cost" ? (row.cost_usd ?? 0) : row.total_tokens);
  const ticks = ticksTo(Math.max(0, ...rows.map(sizeOf)), 4);
  const floor = PLOT.height - PLOT.bottom;
  const y = (size: number): number => floor - ((floor - PLOT.top) * size) / (ticks.at(-1) as number);
  const slot = Math.max(0, width - PLOT.left - PLOT.right) / days;
  const labelEvery = Math.ceil(64 / (slot || 1));
  const today = new Date();
  const dates = Array.from(
    { length: days },
    (_, at) => new Date(Date.UTC(today.getFullYear(), today.getMonth(), today.getDate() - days + 1 + at)),
  );

  return (
    <div ref={ref}>
      <svg
        className="plot"
        width={width}
        height={PLOT.height}
        role="img"
        aria-label={`The ${measure} of each day, as in the table by day`}
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <line className="rule" x1={PLOT.left} x2={width - PLOT.right} y1={y(tick)} y2={y(tick)} />
            <text x={PLOT.left - 8} y={y(tick) + 4} textAnchor="end">
              {measure === "cost" ? dollarTick(tick) : countTick(tick)}
            </text>
          </g>
        ))}
        {dates.map((date, at) => {
          const day = date.toISOString().slice(0, 10);
          const row = rows.find((each) => each.day === day);
          const [middle, thick] = [PLOT.left + slot * (at + 0.5), Math.min(44, Math.max(1, slot * 0.7))];
          return (
            <g key={day}>
              {row && (
                <rect
                  className="column"
                  x={middle - thick / 2}
                  width={thick}
                  y={Math.min(floor - 1, y(sizeOf(row)))}
                  height={Math.max(1, floor - y(sizeOf(row)))}
                  rx="2"
                >
                  <title>{`${day}: ${costOf(row)}, ${counted(row.total_tokens, "token")}, ${counted(row.runs, "run")}`}</title>
                </rect>
              )}
              {(days - 1 - at) % labelEvery === 0 && (
                <text x={middle} y={floor + 18} textAnchor="middle">
                  {date.toLocaleDateString(undefined, { month: "short", day: "numeric", timeZone: "UTC" })}
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}

function Breakdown<Key extends "ensemble" | "model" | "day">({
  by,
  rows,
}: {
  by: Key;
  rows: readonly (UsageRow & Record<Key, string>)[];
}): ReactNode {
  const title = by.charAt(0).toUpperCase() + by.slice(1);
  return (
    rows.length > 0 && (
      <Table<UsageRow & Record<Key, string>>
        label={`By ${by}`}
        columns={[{ title, wide: true, cell: (row) => <span title={row[by]}>{row[by]}</span> }, ...COLUMNS]}
        items={rows}
        keyOf={(row) => row[by]}
      />
    )
  );
}

export function Spending(): ReactNode {
  const [days, setDays] = useState<(typeof SPANS)[number][0]>("30");
  const [chosen, setChosen] = useState<Measure>();
  const { data, error } = useLoaded(days, (signal) => get<UsageReport>("usage", { days }, signal));
  useTitle("Spending");
  if (!data) return <Pending error={error} what="the spending" />;
  const { total, skipped } = data;
  const measure = chosen ?? (total.cost_usd ? "cost" : "tokens");

  return (
    <div className="page">
      <header className="page-head">
        <div className="titles">
          <h1>Spending</h1>
        </div>
        <Choice label="Period" options={SPANS} value={days} onChange={setDays} />
      </header>
      <Failure error={error} />
      {skipped.length > 0 && (
        <Notice tone="warning">{counted(skipped.length, "run")} could not be read, and so did not count.</Notice>
      )}
      {total.runs === 0 ? (
        <Empty title="Nothing was spent in this period">
          <p>The figures come from the runs that this project has stored.</p>
        </Empty>
      ) : (
        <>
          <div className="card sheet">
            <Figures
              of={{
                Cost: costOf(total),
                Tokens: showCount(total.total_tokens),
                Calls: showCount(total.calls),
                Runs: showCount(total.runs),
              }}
            />
            <Section
              title="By day"
              aside={<Choice label="Measure" options={MEASURES} value={measure} onChange={setChosen} />}
            >
              <DayBars days={Number(days)} rows={data.by_day} measure={measure} />
            </Section>
          </div>
          <Breakdown by="ensemble" rows={data.by_ensemble} />
          <Breakdown by="model" rows={data.by_model} />
          <Breakdown by="day" rows={data.by_day.toReversed()} />
        </>
      )}
    </div>
  );
}
