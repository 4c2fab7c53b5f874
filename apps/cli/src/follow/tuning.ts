import { shownPath } from "@orchestra/core/node";
import { onTuningProgress, type TuningDocument } from "@orchestra/runtime";
import { showProgressBar } from "../eval/progress-bar.ts";
import type { RunFlags } from "../flags/run.ts";
import { note, printJson, warn } from "../terminal/messages.ts";
import { tuningReport } from "../tune/report.ts";
import { attendRun, reportOutcome, type Start } from "./attend.ts";

/** Starts a tuning, shows it as the flags ask, and gives the exit status. */
export async function followTuning(start: Start, flags: RunFlags): Promise<number> {
  const finished = await attendRun(start, flags, (invocation, asker) => {
    asker.makeRoom = showProgressBar(invocation, flags.streaming ?? true, onTuningProgress);
  });
  const { folder, outcome, unsaved } = finished;
  const tuning = finished.tuning as TuningDocument;
  if (flags.outputFormat === "json") {
    printJson({ ...tuning, artifact_path: folder, resume_command: outcome.resumeCommand });
  } else {
    process.stdout.write(tuningReport(tuning));
    if (!unsaved) note(`Saved in ${shownPath(folder, process.cwd())}`);
  }
  if (unsaved) warn(unsaved);
  return reportOutcome(finished, flags);
}
