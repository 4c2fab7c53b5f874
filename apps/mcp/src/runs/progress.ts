import { RunState } from "@orchestra/core/report";
import { type Invocation, mapProgress } from "@orchestra/runtime";
import type { Call } from "../tool.ts";

/** A client gives up on a request that is silent for long, often for a minute. */
const HEARTBEAT_MS = 5000;

/** The first steps are all reported, and after those one in each interval. */
const UNTHROTTLED = 50;
const INTERVAL_MS = 250;

/** Reports a run to a client that asked for progress, until the returned function is called. */
export function reportProgress(invocation: Invocation, { request, signal }: Call): () => void {
  const progressToken = request._meta?.progressToken;
  if (progressToken === undefined) return () => {};
  const { run } = invocation;
  const { root } = RunState.of(run, { maxDepth: 0 });
  let [ended, steps, sent, sentAt] = [0, 0, 0, 0];
  let latest = "Starting";

  const report = (message: string): void => {
    const total = root.outline?.length;
    latest = message;
    if (root.finishedChildren > ended) [ended, steps] = [root.finishedChildren, 0];
    if (signal.aborted || (sent >= UNTHROTTLED && Date.now() - sentAt < INTERVAL_MS)) return;
    if (ended === total && steps > 0) return;
    // Progress must grow with each notification, so between two agents' ends it creeps towards the next.
    const progress = ended + steps / (steps + 20);
    [steps, sent, sentAt] = [steps + 1, sent + 1, Date.now()];
    const params = { progressToken, progress, total, message };
    // The run goes on if the client cannot be reached, until its signal says that the client has gone.
    request.notify({ method: "notifications/progress", params }).catch(() => {});
  };

  run.on("task-start", ({ agent }) => report(`${agent} started`));
  run.on("task-end", ({ agent, outcome }) => report(`${agent}: ${outcome.status}`));
  run.on("question", ({ agent }) => report(`${agent} waits for an answer`));
  run.on("progress", ({ activity, done = 0, total: size }) =>
    report(size ? `${activity}: ${Math.floor((100 * done) / size)}%` : activity),
  );
  const heartbeat = setInterval(() => {
    const rows = mapProgress(invocation)?.rows;
    report(rows?.total ? `${rows.total - rows.pending} of ${rows.total} rows, ${rows.failed} failed` : latest);
  }, HEARTBEAT_MS);
  return () => clearInterval(heartbeat);
}
