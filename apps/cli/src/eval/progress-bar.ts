import { showCount } from "@orchestra/core/report";
import type { EvaluationProgress } from "@orchestra/eval";
import { type Invocation, onEvaluationProgress } from "@orchestra/runtime";
import { type Frame, showProgressBar as showBar } from "../live/progress-bar.ts";
import { oneLine, showDuration } from "../terminal/style.ts";
import { tableLines } from "../terminal/table.ts";
import { showShare } from "./layout.ts";

/** Reports the progress of an evaluation or a tuning on standard error. Gives a way to make room for a question. */
export function showProgressBar(
  invocation: Invocation,
  streaming: boolean,
  onProgress = onEvaluationProgress,
): () => () => void {
  const startedAt = Date.now();
  let progress: EvaluationProgress | undefined;
  onProgress(invocation, (latest) => (progress = latest));
  const frame = (width: number): Frame | undefined => progress && frameOf(progress, Date.now() - startedAt, width);
  return showBar(invocation.run, { streaming, frame, wordWarning });
}

/** A thousand cases with one trouble make one warning. A path starts with `cases/CASE/`. */
function wordWarning(path: string, message: string): [string, string] {
  const agent = path.replaceAll(/^[^/]*\/[^/]*\/|\[\d+\]|(?<=\/score)-\w+/g, "");
  const [opening] = message.split(/["\d]/, 1);
  return [agent ? `${agent}: ${message}` : message, `${agent} ${opening}`];
}

function frameOf({ done, total, systems }: EvaluationProgress, elapsedMs: number, width: number): Frame {
  const rows = systems.map((each) => [oneLine(each.name), showShare(each.total ? each.correct / each.total : null)]);
  const [, ...details] = tableLines([{ title: "" }, { title: "", numeric: true }], rows, width);
  const count = `${showCount(done)} of ${showCount(total)} cases, ${showDuration(elapsedMs)}`;
  return { share: done / total, count, details };
}
