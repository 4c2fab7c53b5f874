import { groupBy } from "../text/group-by.ts";
import { listNames } from "../text/suggest.ts";
import { toolNameOf } from "./catalogue.ts";

/** A call as the agent's result in JSON lists it. */
export interface LoggedCall {
  readonly step: number;
  readonly name: string;
  readonly arguments: string;
  readonly is_error: boolean;
}

/** Such as "called read ×2; tried write without success". */
export function summaryOf(log: readonly LoggedCall[]): string {
  const [called, tried] = [false, true].map((failed) => tally(log.filter((call) => call.is_error === failed)));
  return (
    [called && `called ${called}`, tried && `tried ${tried} without success`].filter(Boolean).join("; ") ||
    "called no tool"
  );
}

function tally(calls: readonly LoggedCall[]): string {
  const groups = groupBy(calls, ({ name }) => toolNameOf(name));
  const counts = groups.map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name));
  return listNames(counts, 5);
}
