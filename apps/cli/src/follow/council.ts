import { shownPath } from "@orchestra/core/node";
import { printable, showResponse } from "@orchestra/core/report";
import { type CouncilResult, councilDocument } from "@orchestra/council";
import { COUNCIL_AGENT } from "@orchestra/project";
import { councilResultOf, type LoadedCouncil } from "@orchestra/runtime";
import { requireWritable, writeOutput } from "../council/output-file.ts";
import { failureLines, verdictReport } from "../council/report.ts";
import { showStages } from "../council/stages.ts";
import { EXIT } from "../exit-status.ts";
import type { RunFlags } from "../flags/run.ts";
import { complain, note, printJson, warn } from "../terminal/messages.ts";
import { attendRun, reportOutcome, type Start } from "./attend.ts";

/** Starts a council, shows it as the flags ask, and gives the exit status. */
export async function followCouncil(
  council: LoadedCouncil,
  start: Start,
  flags: RunFlags & { readonly output?: string },
): Promise<number> {
  if (flags.output !== undefined) requireWritable(flags.output);
  const format = flags.outputFormat ?? (process.stdout.isTTY ? "rich" : "json");
  const streaming = flags.streaming ?? format === "rich";
  const finished = await attendRun(start, flags, ({ run }) => showStages(run, council, streaming));
  if (finished.unsaved) warn(finished.unsaved);
  const result = councilResultOf(finished);
  if (!result) {
    const outcome = finished.result.agents[COUNCIL_AGENT];
    if (outcome?.status === "failed") complain(outcome.error.message);
    return reportOutcome(finished, flags);
  }

  const document = { run_id: finished.id, ...councilDocument(result) };
  show(result, format);
  if (format === "json" && flags.output === undefined) printJson(document);
  const isWritten = flags.output === undefined || writeOutput(flags.output, document);
  if (format === "rich" && !finished.unsaved) note(`Saved in ${shownPath(finished.folder, process.cwd())}`);
  const status = reportOutcome(finished, flags);
  return isWritten ? status : EXIT.failed;
}

function show(result: CouncilResult, format: RunFlags["outputFormat"]): void {
  if (format === "rich") {
    process.stdout.write(verdictReport(result));
    return;
  }
  for (const line of failureLines(result)) warn(line);
  if (format === "text") process.stdout.write(`${printable(showResponse(result.finalResult)).trimEnd()}\n`);
}
