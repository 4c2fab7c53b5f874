import { shownPath } from "@orchestra/core/node";
import { formatCsv } from "@orchestra/data";
import { caseRows, systemRows } from "@orchestra/eval";
import type { EvaluationDocument } from "@orchestra/runtime";
import { changeLines } from "../eval/change.ts";
import { showProgressBar } from "../eval/progress-bar.ts";
import { evaluationReport } from "../eval/report.ts";
import { troubleLines } from "../eval/troubles.ts";
import type { RunFlags } from "../flags/run.ts";
import { note, printJson, warn } from "../terminal/messages.ts";
import { attendRun, reportOutcome, type Start } from "./attend.ts";

/** The flags that say how an evaluation is run and shown, and not what it is. */
export interface ShowFlags extends Omit<RunFlags, "outputFormat"> {
  readonly outputFormat?: RunFlags["outputFormat"] | "csv";
}

/** Starts an evaluation, shows it as the flags ask, and gives the exit status. */
export async function followEvaluation(start: Start, flags: ShowFlags): Promise<number> {
  const format = flags.outputFormat;
  const finished = await attendRun(start, flags, (invocation, asker) => {
    asker.makeRoom = showProgressBar(invocation, flags.streaming ?? true);
  });
  const { folder, outcome, unsaved } = finished;
  const evaluation = finished.evaluation as EvaluationDocument;

  if (format === "json" || format === "csv") {
    for (const line of troubleLines(evaluation, false)) warn(line);
    for (const line of changeLines(evaluation)) note(line);
  }
  if (format === "json") {
    printJson({ ...evaluation, artifact_path: folder, resume_command: outcome.resumeCommand });
  } else if (format === "csv") {
    process.stdout.write(await formatCsv(flags.detailed ? caseRows(evaluation) : systemRows(evaluation)));
  } else {
    process.stdout.write(evaluationReport(evaluation, flags.detailed ?? false));
    if (!unsaved) note(`Saved in ${shownPath(folder, process.cwd())}`);
  }
  if (unsaved) warn(unsaved);
  return reportOutcome(finished, flags);
}
