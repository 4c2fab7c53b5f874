import { shownPath } from "@orchestra/core/node";
import { answerText, describeDecisions, describeFailures, describeSkips } from "@orchestra/core/report";
import type { RunFlags } from "../flags/run.ts";
import { showProgress } from "../live/show-progress.ts";
import { richReport } from "../report/rich.ts";
import { reusedLines, textReport } from "../report/text.ts";
import { complain, inform, note, printJson, warn } from "../terminal/messages.ts";
import { attendRun, reportOutcome, type Start } from "./attend.ts";

/** Starts a run, shows it as the flags ask, and gives the exit status. */
export async function followRun(start: Start, flags: RunFlags): Promise<number> {
  const format = flags.outputFormat ?? (process.stdout.isTTY ? "rich" : "text");
  const finished = await attendRun(start, flags, ({ run }, asker) => {
    asker.makeRoom = showProgress(run, flags.streaming ?? format === "rich");
  });

  const { record, outcome, unsaved, folder } = finished;
  for (const problem of describeFailures(finished.result.agents)) complain(problem);
  for (const skip of describeSkips(finished.result.agents)) inform(skip);
  if (format !== "json") for (const decision of describeDecisions(finished.result.agents)) note(decision);
  if (format === "json") {
    const { input: _input, ...shown } = record;
    const resume_command = outcome.status === "stopped" ? outcome.resumeCommand : undefined;
    printJson({ ...shown, artifact_path: folder, resume_command });
  } else if (!(flags.detailed ?? (flags.outputFormat !== undefined || process.stdout.isTTY))) {
    process.stdout.write(answerText(record));
    for (const line of reusedLines({ from_store: record.metadata.usage.from_store })) note(line);
  } else if (format === "text") {
    process.stdout.write(textReport(record));
  } else {
    process.stdout.write(richReport(finished, flags.detailed ?? false));
    if (!unsaved) note(`Saved in ${shownPath(folder, process.cwd())}`);
  }
  if (unsaved) warn(unsaved);
  return reportOutcome(finished, flags);
}
