import type { EventOf, Run } from "@orchestra/core";
import { RunState, STATES } from "@orchestra/core/report";
import { note, onceEach, warn } from "../terminal/messages.ts";
import { canAnimate, showDuration } from "../terminal/style.ts";
import type { TaskRow } from "./frame.ts";
import { layOut } from "./lanes.ts";
import { type LiveDisplay, showLive } from "./live-display.ts";
import { onWarnings } from "./run-warnings.ts";

/**
 * Reports a run on standard error. Warnings, and the wait for a download, are shown even with `streaming` off.
 * Gives a way to make room for a question.
 */
export function showProgress(run: Run, streaming: boolean): LiveDisplay["hide"] {
  if (streaming && canAnimate()) {
    const state = RunState.of(run, { maxDepth: 1 });
    let rows: TaskRow[] | undefined;
    const display = showLive(run, state, () => (rows ??= graphRows(state)));
    showWarnings(run, display.warn);
    return display.hide;
  }
  showWarnings(run, warn);
  showPreparation(run);
  if (streaming) showTasks(run);
  return () => () => {};
}

function graphRows({ root }: RunState): TaskRow[] {
  return layOut(
    root.children.map((task) => ({ task, name: task.name, dependsOn: task.dependsOn?.map(({ name }) => name) ?? [] })),
  );
}

function showWarnings(run: Run, show: (warning: string) => void): void {
  const showOnce = onceEach(show);
  onWarnings(run, (agent, message) => {
    // A thousand instances with one trouble make one warning.
    const key = `${agent.replaceAll(/\[\d+\]/g, "")} ${message.replaceAll(/\d+/g, "")}`;
    showOnce(agent ? `${agent}: ${message}` : message, key);
  });
}

function showPreparation(run: Run): void {
  const noteOnce = onceEach(note);
  run.on("progress", ({ activity, done = 0, total = 0 }) => {
    const megabytes = Math.round(total / 1e6);
    const line = megabytes > 0 ? `${activity}: ${Math.floor((4 * done) / total) * 25}% of ${megabytes} MB` : activity;
    noteOnce(line);
  });
}

function showTasks(run: Run): void {
  run.on(
    "task-start",
    ({ agent, parent }) => parent === undefined && note(`${STATES.running.symbol} ${agent} started`),
  );
  run.on("task-end", (event) => event.parent === undefined && note(endLine(event)));
}

export function endLine({ agent, outcome: { status, reused, startedAt, endedAt = 0 } }: EventOf<"task-end">): string {
  const took = reused && startedAt === undefined ? "reused" : showDuration(endedAt - (startedAt ?? endedAt));
  return `${STATES[status].symbol} ${agent}: ${status}, ${took}`;
}
