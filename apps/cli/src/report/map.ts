import { costOf, counted, showCost, showCount } from "@orchestra/core/report";
import type { MapProgress } from "@orchestra/runtime";
import type { Frame } from "../live/progress-bar.ts";
import { oneLine, showDuration } from "../terminal/style.ts";

const LONGEST_ERROR = 500;

const listed = (...parts: (string | number | false | null)[]): string => parts.filter(Boolean).join(", ");

/** A map's progress, as it runs. */
export function mapFrame(map: MapProgress): Frame {
  const { rows, rows_per_second: rate, seconds_left: left, projected_cost_usd: projected, failures } = map;
  const total = rows.total ?? 0;
  const done = total - rows.pending;
  const count = listed(
    `${showCount(done)} of ${counted(total, "row")}`,
    rate !== null && showRate(rate),
    left !== null && `${showDuration(1000 * left)} left`,
  );
  const standing = listed(
    `${showCost(map.cost_usd, map.cost_usd !== null && map.usage.cost_incomplete)} so far`,
    projected !== null && `${showCost(projected)} projected`,
    `${showCount(rows.failed)} failed`,
  );
  const details = [standing, ...failures.slice(0, 1).map(({ first, error }) => oneLine(`${first}: ${error}`))];
  return { share: done / (total || 1), count, details, line: listed(count, standing) };
}

function showRate(perSecond: number): string {
  const [rate, unit] = perSecond < 1 ? [60 * perSecond, "minute"] : [perSecond, "second"];
  return `${rate < 10 ? rate.toFixed(1) : showCount(Math.round(rate))} a ${unit}`;
}

/** Each reason why rows lack an answer, with the first such row. */
export function failureLines({ failures }: MapProgress): string[] {
  return failures.map(({ rows, first, error }) => {
    const others = rows > 1 ? ` (and ${counted(rows - 1, "more row")})` : "";
    return `${first}${others}: ${oneLine(error.slice(0, LONGEST_ERROR))}`;
  });
}

/** How a map's rows ended, and what they cost. */
export function summaryLines({ rows, degraded_rows: degraded, usage, reused, cost_usd: total }: MapProgress): string[] {
  const having = (count: number, what: string): string | 0 => count && `${showCount(count)} ${what}`;
  const statuses = listed(
    `${showCount(rows.success)} answered${degraded ? ` (${showCount(degraded)} despite a failure on the way)` : ""}`,
    ...(["partial", "failed", "skipped", "stopped", "pending"] as const).map((status) => having(rows[status], status)),
  );
  const paid = [
    `${counted(usage.calls, "call")} cost ${costOf(usage)}.`,
    reused.calls > 0 && `${counted(reused.calls, "call")} reused, which saved ${costOf(reused)}.`,
    total !== null &&
      total > (usage.cost_usd ?? 0) * 1.000001 &&
      `With its earlier runs, the map has cost ${showCost(total)}.`,
  ];
  return [`${counted(rows.total ?? 0, "row")}: ${statuses}.`, paid.filter(Boolean).join(" ")];
}
