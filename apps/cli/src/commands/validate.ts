import type { Fault } from "@orchestra/core";
import {
  asksAPerson,
  type InvalidValidation,
  loadValidation,
  readInputStream,
  runValidation,
  runValidationSuite,
  type ValidationReport,
} from "@orchestra/runtime";
import { currentProject, showFaults } from "../current-project.ts";
import { EXIT } from "../exit-status.ts";
import { KEY_HINT } from "../follow/attend.ts";
import { whileAttended } from "../terminal/ask-person.ts";
import { printJson } from "../terminal/messages.ts";
import type { ValidateFlags } from "./validate.definition.ts";
import { reportText, summaryText } from "./validate-report.ts";

function exitStatus(reports: readonly (ValidationReport | InvalidValidation)[]): number {
  if (reports.some(({ status }) => status === "cancelled")) return EXIT.interrupted;
  if (reports.some(({ status }) => status === "failed" || status === "invalid")) return EXIT.failed;
  return reports.some(({ status }) => status === "stopped") ? EXIT.stopped : EXIT.ok;
}

export async function validateOne(reference: string, flags: ValidateFlags): Promise<number> {
  const project = currentProject(flags.configDir ?? reference);
  const { configDir, profile, maxCost, maxTokensTotal } = flags;
  const loaded = await loadValidation(project, reference, { configDir, profile });
  showFaults(loaded.warnings, project);
  const isPiped = flags.input === undefined && !process.stdin.isTTY && !asksAPerson(loaded.ensemble);
  const input = isPiped ? (await readInputStream(project, process.stdin)) || undefined : flags.input;
  const report = await whileAttended((signal, { ask }) =>
    runValidation(project, loaded, { signal, ask, input, keyHint: KEY_HINT, maxCost, maxTokensTotal }),
  );
  if (flags.outputFormat === "json") printJson(report);
  else process.stdout.write(reportText(report, flags.verbose ?? false));
  return exitStatus([report]);
}

export async function validateSuite(flags: ValidateFlags): Promise<number> {
  const project = currentProject(flags.configDir);
  const { category, configDir, profile, maxCost, maxTokensTotal } = flags;
  const onWarnings = (warnings: readonly Fault[]): void => showFaults(warnings, project);
  const options = { category, configDir, profile, maxCost, maxTokensTotal, onWarnings };
  const asJson = flags.outputFormat === "json";
  const reports: (ValidationReport | InvalidValidation)[] = [];
  await whileAttended(async (signal, { ask }) => {
    for await (const report of runValidationSuite(project, { ...options, signal, ask })) {
      reports.push(report);
      if (!asJson) process.stdout.write(reportText(report, flags.verbose ?? false));
    }
  });
  if (asJson) printJson(reports);
  else process.stdout.write(summaryText(reports));
  return exitStatus(reports);
}
