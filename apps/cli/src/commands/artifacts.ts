import { shownPath } from "@orchestra/core/node";
import { costOf, showCount } from "@orchestra/core/report";
import { listHistories, listRuns, openRun } from "@orchestra/runtime";
import { currentProject } from "../current-project.ts";
import { type FormatFlags, wantsJson } from "../flags/format.ts";
import { showTime, table, warnOfSkipped } from "../history/printing.ts";
import { runText } from "../history/run-text.ts";
import { note, printJson } from "../terminal/messages.ts";
import { numeric } from "../terminal/table.ts";
import type { ShowFlags } from "./artifacts.definition.ts";

export async function listCommand(ensemble: string | undefined, flags: FormatFlags): Promise<void> {
  if (ensemble !== undefined) return listRunsOf(ensemble, flags);
  const project = currentProject();
  const { ensembles, skipped } = await listHistories(project);
  warnOfSkipped(project, skipped);
  if (wantsJson(flags)) return printJson(ensembles);
  if (ensembles.length === 0) return note("There are no runs to list. Start one with: orchestra invoke NAME");
  const rows = ensembles.map((each) => [
    each.relative_path,
    showCount(each.executions_count),
    each.latest_execution,
    each.latest_status,
  ]);
  process.stdout.write(table([{ title: "Ensemble" }, ...numeric("Runs", "Latest"), { title: "Status" }], rows));
}

async function listRunsOf(ensemble: string, flags: FormatFlags): Promise<void> {
  const project = currentProject();
  const { runs, skipped } = await listRuns(project, ensemble);
  warnOfSkipped(project, skipped);
  if (wantsJson(flags)) return printJson(runs.map(({ id, ...run }) => ({ run_id: id, ...run })));
  const rows = runs.map((run) => [
    run.stamp,
    run.status,
    showCount(run.total_tokens),
    costOf(run),
    showTime(run.duration_ms),
  ]);
  process.stdout.write(table([{ title: "Run" }, { title: "Status" }, ...numeric("Tokens", "Cost", "Time")], rows));
}

export async function showCommand(run: string | undefined, flags: ShowFlags): Promise<void> {
  const project = currentProject();
  const reference = [run, flags.execution].filter(Boolean).join("/") || undefined;
  const opened = await openRun(project, reference, { allowPath: true });
  warnOfSkipped(project, opened.skipped);
  if (wantsJson(flags)) printJson(opened.document);
  else process.stdout.write(runText(opened, shownPath(opened.folder, project.cwd)));
}
