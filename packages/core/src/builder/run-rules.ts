import { Budget } from "../budget/budget.ts";
import { isPart } from "../documents/item-attachment.ts";
import { isRecord } from "../json/is-record.ts";
import type { HistoryMessage } from "../model/history.ts";
import { is, type Rules } from "../options/rules.ts";
import type { PlanOptions } from "../plan/plan.ts";
import type { RunOptions } from "../run/run.ts";
import { Capacity } from "../slots/capacity.ts";
import { DEFAULT_LIMITS, type Limits, type Rate } from "../task/limits.ts";

/** Their ranges are checked when they are resolved, as those from a configuration are. */
const LIMITS: Rules<Limits> = {
  ...(Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, is.number])) as Rules<Limits>),
  rates: is.recordOf(is.objectWith<Rate>({ requestsPerMinute: is.number, tokensPerMinute: is.number })),
  slots: is.recordOf(is.number),
};

export const PLAN_OPTIONS: Rules<PlanOptions> = {
  ...LIMITS,
  history: is.listOf(
    is.objectWith<HistoryMessage>({ role: is.oneOf("user", "assistant", "system"), content: is.string }, [
      "role",
      "content",
    ]),
  ),
  attachments: is.listOf(
    is.satisfying(
      '{ type: "text", text } or { type: "image", mediaType, data } in base64, or { type: "pdf", name, data, pages }',
      isPart,
    ),
  ),
};

export const RUN_OPTIONS: Rules<RunOptions> = {
  ...PLAN_OPTIONS,
  signal: is.signal,
  row: is.object,
  journal: is.satisfying(
    "a journal, such as memoryJournal() or fileJournal(path)",
    (value) => isRecord(value) && typeof value.append === "function",
  ),
  answerStore: is.satisfying("an answer store, such as openAnswerStore(path) or a Map", (value) =>
    ["get", "set", "delete"].every((method) => typeof Object(value)[method] === "function"),
  ),
  capacity: is.satisfying("what sharedCapacity() gives", (value) => value instanceof Capacity),
  budget: is.satisfying("what sharedBudget() gives", (value) => value instanceof Budget),
  layers: is.listOf(is.function),
  from: is.listOf(is.string),
  dryRun: is.boolean,
  ask: is.function,
  answers: is.recordOf(
    is.satisfying("a string, true or false", (value) => ["string", "boolean"].includes(typeof value)),
  ),
};
