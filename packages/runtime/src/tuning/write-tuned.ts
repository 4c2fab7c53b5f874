import { resolve } from "node:path";
import { shownPath } from "@orchestra/core/node";
import type { Tuning, TuningResult } from "@orchestra/eval";
import type { Project } from "@orchestra/project";
import type { TunedSource } from "@orchestra/project/internal";
import { keysOf } from "./choice.ts";
import { promiseOf } from "./promise.ts";

/** Writes the tuned ensemble at a path from the project's root, and gives that path as a document has it. */
export function writeTuned(project: Project, source: TunedSource, tuning: Tuning, path: string): string {
  const result = tuning.result as TuningResult;
  const output = resolve(project.root, path);
  const { keys, gates } = keysOf(project, result.choice, tuning.answer, output);
  const { fallback_model_profile: fallback } = source.agent;
  const kept = fallback != null && { fallback_model_profile: fallback };
  const models = tuning.models.map(({ name }) => name);
  source.write(output, { models, keys: { ...keys, ...kept }, gates, promise: { ...promiseOf(tuning, result) } });
  return shownPath(output, project.root);
}
