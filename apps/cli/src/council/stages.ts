import type { Run } from "@orchestra/core";
import { modelLabel, RunState, shortModel, type TaskState } from "@orchestra/core/report";
import { COUNCIL_AGENT, type LoadedCouncil } from "@orchestra/project";
import { councilTasks } from "@orchestra/runtime";
import type { TaskRow } from "../live/frame.ts";
import { showLive } from "../live/live-display.ts";
import { endLine, showProgress } from "../live/show-progress.ts";
import { note, onceEach } from "../terminal/messages.ts";
import { canAnimate } from "../terminal/style.ts";

const STAGES = ["1 Answers", "2 Reviews", "3 Synthesis"];
const MARGIN = 13;

const stageOf = (task: string): number => (task.startsWith("answer-") ? 0 : /^(review|ballot)-/.test(task) ? 1 : 2);

/** Reports a council on standard error, with a row or a line for each call. */
export function showStages(run: Run, council: LoadedCouncil, streaming: boolean): void {
  if (streaming && canAnimate()) {
    drawStages(run, council);
    return;
  }
  showProgress(run, false);
  if (streaming) run.on("task-end", (event) => event.parent && note(endLine(event)));
}

function drawStages(run: Run, council: LoadedCouncil): void {
  const state = RunState.of(run, { maxDepth: 2 });
  const warnOnce = onceEach(showLive(run, state, () => stageRows(state, council)).warn);
  // The council's own warning is that it is degraded, which the report says in full.
  run.on("warning", ({ agent, message }) => agent !== COUNCIL_AGENT && warnOnce(message));
  run.on("fallback", ({ from, to }) => warnOnce(`falling back from ${modelLabel(from)} to ${modelLabel(to)}`));
}

/** A call that was never made has no row once its stage is over. */
function stageRows(state: RunState, council: LoadedCouncil): TaskRow[] {
  const { request } = council;
  const parts = councilTasks(council);
  const taskNamed = (name: string): TaskState | undefined => state.tasks.get(`${COUNCIL_AGENT}/${name}`);
  const reached = state.status
    ? STAGES.length
    : Math.max(0, ...parts.map(({ name }) => (taskNamed(name) ? stageOf(name) : 0)));
  const shown = parts.filter(({ name, optional }) => {
    const isOut = taskNamed(name.replace(/^review-/, "answer-"))?.outcome?.status === "failed";
    return taskNamed(name) || (!optional && !isOut && stageOf(name) >= reached);
  });
  return shown.map(({ name: part }, index) => {
    const stage = stageOf(part);
    const title = index > 0 && stageOf(shown[index - 1]?.name ?? "") === stage ? "" : (STAGES[stage] ?? "");
    const chair = shortModel((part === "deputy" ? request.deputy : request.chairman) ?? "");
    const name = stage === 2 ? chair : part.replace(/^(answer|review)-/, "").replace(/^ballot-(.*)/, "$1 again");
    return {
      agent: { name, task: taskNamed(part) },
      left: title.padEnd(MARGIN),
      right: " ",
      below: " ".repeat(MARGIN + 2),
    };
  });
}
