import { readdirSync } from "node:fs";

/** The name of a run's folder, which is the local time: `20261225-143000-123`. */
export const STAMP = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)(?:-(\d{3}))?$/;

/** The furthest apart that two time zones are. */
const WIDEST_SHIFT_MS = 26 * 3_600_000;

/** Epoch milliseconds. */
export function timeOf(stamp: string): number {
  return Date.parse(stamp.replace(STAMP, "$1-$2-$3T$4:$5:$6")) + Number(STAMP.exec(stamp)?.[7] ?? 0);
}

/**
 * The local time, counted as if it were UTC, or just after the newest run where the clock has gone back.
 * Resuming reads runs in the order of their stamps, which the end of summer time or another `TZ` must not upset.
 */
export function nextTimeIn(parent: string): number {
  const now = Date.now() - new Date().getTimezoneOffset() * 60_000;
  const [earliest, furthest] = [stampOf(now), stampOf(now + WIDEST_SHIFT_MS)];
  const ahead = readdirSync(parent).filter((name) => name >= earliest && name <= furthest && STAMP.test(name));
  const newest = ahead.sort().at(-1)?.padEnd(earliest.length, "-000");
  return Date.parse(newest?.replace(STAMP, "$1-$2-$3T$4:$5:$6.$7Z") ?? "") + 1 || now;
}

/** The stamp of a local time that is counted as if it were UTC. */
export function stampOf(localTime: number): string {
  return new Date(localTime).toISOString().replaceAll(/[-:Z]/g, "").replaceAll(/[T.]/g, "-");
}
