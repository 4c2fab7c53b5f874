import { type CallState, readyAt } from "@orchestra/core/report";
import type { ReactNode } from "react";
import { ticksTo } from "../../parts/ticks.ts";
import { useWidth } from "../../parts/use-width.ts";
import type { FollowedRun, TaskProps } from "../../run/followed-run.ts";

type Span = Pick<CallState, "startedAt" | "endedAt" | "failed">;

const UNITS = [
  [3 * 3_600_000, 3_600_000, "h"],
  [180_000, 60_000, "min"],
  [1000, 1000, "s"],
  [0, 1, "ms"],
] as const;

const shareOf = (run: FollowedRun, ms: number): string => `${(100 * ms) / Math.max(1, run.durationMs)}%`;

export function Axis({ run }: { run: FollowedRun }): ReactNode {
  const [width, ref] = useWidth();
  const [, size, unit] = UNITS.find(([from]) => run.durationMs >= from) ?? UNITS[3];
  const ticks = ticksTo(run.durationMs / size, Math.max(2, width / 70)).filter((tick) => tick * size <= run.durationMs);
  return (
    <div className="axis" aria-hidden="true">
      <span />
      <span className="track" ref={ref}>
        {ticks.map((tick) => (
          <small key={tick} style={{ left: shareOf(run, tick * size) }}>
            {tick && `${tick} ${unit}`}
          </small>
        ))}
      </span>
    </div>
  );
}

/** A thin line from when it was ready, under a bar for each stretch of work. */
export function Bars({ run, task }: TaskProps): ReactNode {
  const { startedAt, endedAt, outcome, question, calls, children } = task;
  const place = ({ startedAt: from, endedAt: to = run.now }: Span) => ({
    left: shareOf(run, from - (run.root.startedAt ?? from)),
    width: shareOf(run, to - from),
  });
  const neverRan = startedAt === undefined && (outcome || run.ending);
  const ready = neverRan ? undefined : readyAt(run, task);
  const whole: Span[] = startedAt === undefined || question ? [] : [{ startedAt, endedAt }];
  const look = children.length > 0 ? "span holding" : "span working";
  return (
    <span className="track" data-state={run.stateOf(task)}>
      {ready !== undefined && <i className="span waiting" style={place({ startedAt: ready, endedAt })} />}
      {[...(calls.length > 0 ? calls : whole).entries()].map(([at, span]) => (
        <i key={at} className={look} data-failed={span.failed || undefined} style={place(span)} />
      ))}
    </span>
  );
}
