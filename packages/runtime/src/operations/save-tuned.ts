import { resolve } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { inCamelCase, is } from "@orchestra/core/internal";
import type { Tuning, TuningDocument } from "@orchestra/eval";
import { loadEnsemble, type Project } from "@orchestra/project";
import { checkCall, TunedSource } from "@orchestra/project/internal";
import { readStart, readTuning } from "@orchestra/store/internal";
import { findRun } from "../stored-runs/index.ts";
import { STORED_REQUEST } from "../tuning/request.ts";
import { agentToTune } from "../tuning/tuned-agent.ts";
import { writeTuned } from "../tuning/write-tuned.ts";

/**
 * Writes the ensemble that a stored tuning chose, as its `output` would have, and gives the path from the project's
 * root. It refuses if the ensemble's file has changed since, as the figures would not be true of it.
 */
export async function saveTunedEnsemble(project: Project, run: string, output: string): Promise<string> {
  checkCall("saveTunedEnsemble", project, is.string(run, "the run"), is.string(output, "the output's path"));
  const { id, folder } = findRun(project, run);
  const tuning = readTuning(folder) as TuningDocument | undefined;
  const { source: stored } = readStart(folder);
  if (!tuning?.result || tuning.source_digest === undefined || stored?.type !== "tuning")
    throw new OrchestraError("invalid_input", `The run ${id} is no completed tuning of an ensemble's file.`);

  const request = STORED_REQUEST.parse(stored.request);
  const configDir = request.configDir && resolve(project.root, request.configDir);
  const { graph, source } = await loadEnsemble(project, resolve(project.root, request.ensemble), { configDir });
  const file = source?.type === "file" && new TunedSource(project, source, agentToTune(graph, tuning.agent).position);
  if (!file || file.digest !== tuning.source_digest) {
    const remedy = "Tune it again: the answers that still hold are reused.";
    throw new OrchestraError("invalid_input", `${request.ensemble} has changed since it was tuned. ${remedy}`);
  }
  const path = resolve(project.cwd, output);
  const models = tuning.models.map(({ name }) => name);
  await file.settingsOf(models, path);
  return writeTuned(project, file, inCamelCase(tuning, ["gate"]) as Tuning, path);
}
