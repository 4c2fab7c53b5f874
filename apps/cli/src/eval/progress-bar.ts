import { showCount } from "@orchestra/core/report";
import type { EvaluationProgress } from "@orchestra/eval";
import { type Invocation, onEvaluationProgress } from "@orchestra/runtime";
import { createLogUpdate } from "log-update";
import { onWarnings } from "../live/run-warnings.ts";
import { note, onceEach, warn } from "../terminal/messages.ts";
import { canAnimate, oneLine, showDuration, widthOf } from "../terminal/style.ts";
import { fit, tableLines } from "../terminal/table.ts";
import { showShare } from "./layout.ts";

const FRAME_MS = 100;
/** Off a terminal, a line this often shows a CI job's reader that it is alive. */
const LINE_MS = 15_000;
const BAR_WIDTH = 30;

/** Reports an evaluation's progress and warnings on standard error. Gives a way to make room for a question. */
export function showProgressBar(invocation: Invocation, streaming: boolean): () => () => void {
  const { run } = invocation;
  const update = streaming && canAnimate() ? createLogUpdate(process.stderr) : undefined;
  const startedAt = Date.now();
  let progress: EvaluationProgress | undefined;
  let preparing = "";
  let isHidden = false;
  let timer: NodeJS.Timeout | undefined;

  const draw = (): void => {
    if (!progress || isHidden) return;
    const { done, total } = progress;
    const count = `${showCount(done)} of ${showCount(total)} cases, ${showDuration(Date.now() - startedAt)}`;
    if (update) update(frameOf(progress, count, preparing));
    else note(count);
  };
  const clear = (): void => {
    update?.clear();
    update?.done();
  };
  const noteOnce = onceEach(note);
  const warnOnce = onceEach((message) => {
    update?.clear();
    warn(message);
  });

  onEvaluationProgress(invocation, (latest) => (progress = latest));
  run.on("run-start", () => {
    if (streaming) timer = setInterval(draw, update ? FRAME_MS : LINE_MS);
  });
  run.on("run-end", () => {
    clearInterval(timer);
    clear();
  });
  onWarnings(run, (path, message) => {
    // A thousand cases with one trouble make one warning. A path starts with `cases/CASE/`.
    const agent = path.replaceAll(/^[^/]*\/[^/]*\/|\[\d+\]|(?<=\/score)-\w+/g, "");
    const [opening] = message.split(/["\d]/, 1);
    warnOnce(agent ? `${agent}: ${message}` : message, `${agent} ${opening}`);
  });
  run.on("progress", ({ activity, done = 0, total }) => {
    preparing = total ? `${activity}: ${Math.floor((100 * done) / total)}%` : activity;
    if (!update) noteOnce(activity);
  });
  run.on("call-start", () => (preparing = ""));
  return () => {
    clear();
    isHidden = true;
    return () => (isHidden = false);
  };
}

function frameOf({ done, total, systems }: EvaluationProgress, count: string, preparing: string): string {
  const width = widthOf(process.stderr) - 1;
  const bar = "█".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
  const rows = systems.map((each) => [oneLine(each.name), showShare(each.total ? each.correct / each.total : null)]);
  const [, ...scores] = tableLines([{ title: "" }, { title: "", numeric: true }], rows, width);
  return [fit(`${bar} ${count}`, width), ...scores, fit(oneLine(preparing), width)].join("\n");
}
