import { OrchestraError } from "@orchestra/core";
import { type MapRequest, mapTable, planMap } from "@orchestra/runtime";
import { currentProject, showFaults } from "../current-project.ts";
import { batchOf } from "../flags/run.ts";
import { KEY_HINT, type Start } from "../follow/attend.ts";
import { followMap } from "../follow/map.ts";
import { loadTemporal } from "../remote/load-temporal.ts";
import { showBatchPlan } from "../report/batch-plan.ts";
import type { MapFlags } from "./map.definition.ts";

export async function mapCommand(ensemble: string, flags: MapFlags): Promise<number> {
  const project = currentProject(flags.configDir ?? ensemble);
  const request = requestOf(ensemble, flags);
  if (flags.temporal && batchOf(flags))
    throw new OrchestraError("invalid_input", "A run on Temporal cannot use batches. Leave out --batch or --temporal.");
  if (flags.plan) return showBatchPlan((options) => planMap(project, request, options), "row", flags);
  const { temporal: address, store } = flags;
  const executor = address ? (await loadTemporal()).temporalExecutor({ address, store }) : undefined;
  const start: Start = async ({ answers: _answers, ...controls }) => {
    const invocation = await mapTable(project, request, { ...controls, executor, keyHint: KEY_HINT });
    showFaults(invocation.ensemble.warnings, project);
    return invocation;
  };
  return followMap(start, flags, "the same command");
}

function requestOf(ensemble: string, flags: MapFlags): MapRequest {
  const { rows = "-", output = "-", column, sheet, limit, audit, configDir, profile } = flags;
  if (rows === "-" && process.stdin.isTTY) {
    const example = `orchestra map ${ensemble} --rows tickets.csv -o labelled.csv`;
    throw new OrchestraError("invalid_input", `Name the table, or pipe it in, as in: ${example}`);
  }
  if (output === "-" && flags.outputFormat === "json" && !flags.plan) {
    const message =
      "--output-format json prints the summary, so the table needs a file. For rows as JSON, write -o NAME.jsonl.";
    throw new OrchestraError("invalid_input", message);
  }
  const streams = { rows: rows === "-" ? process.stdin : rows, output: output === "-" ? process.stdout : output };
  return { ensemble, ...streams, column, sheet, limit, audit, configDir, profile };
}
