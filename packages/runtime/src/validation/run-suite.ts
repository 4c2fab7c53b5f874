import { type Fault, isOrchestraError } from "@orchestra/core";
import { isDenied } from "@orchestra/core/internal/node";
import { type LoadOptions, loadValidation, type Project } from "@orchestra/project";
import { findValidations } from "@orchestra/project/internal";
import type { RunControls } from "../runs/controls.ts";
import { runValidation, type ValidationReport } from "./run-validation.ts";

/** An ensemble of a suite that could not be loaded or started. */
export interface InvalidValidation {
  /** Its name. */
  readonly ensemble: string;
  /** Tells it from a report. */
  readonly status: "invalid";
  /** Its faults, or the key that it lacks. */
  readonly error: string;
}

/** Which ensembles to validate, and how to run them. */
export interface SuiteOptions extends LoadOptions, RunControls {
  /** Only those in this folder, anywhere below `ensembles/`. */
  readonly category?: string;
  /** Hears what is doubtful in each one's files. */
  onWarnings?(warnings: readonly Fault[]): void;
}

/**
 * Validates every ensemble that has a `validation:` block. They go one at a time, since they are timed and may share
 * files. One that cannot be loaded stops no other.
 */
export async function* runValidationSuite(
  project: Project,
  { category, configDir, profile, onWarnings, ...controls }: SuiteOptions = {},
): AsyncGenerator<ValidationReport | InvalidValidation> {
  for (const { name, path } of findValidations(project, { category, configDir })) {
    try {
      const loaded = await loadValidation(project, path, { configDir, profile });
      onWarnings?.(loaded.warnings);
      const report = await runValidation(project, loaded, controls);
      yield report;
      if (report.status === "cancelled") return;
    } catch (error) {
      // With nowhere to record a run, no other ensemble can be checked either.
      if (!isOrchestraError(error) || error.code === "storage" || isDenied(error.cause)) throw error;
      yield { ensemble: name, status: "invalid", error: error.message };
    }
  }
}
