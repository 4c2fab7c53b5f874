import type { HistoryMessage, Part } from "@orchestra/core";
import {
  asksAPerson,
  type LoadedEnsemble,
  loadEnsemble,
  type Project,
  readAttachments,
  readInputStream,
} from "@orchestra/runtime";
import { currentProject, showFaults } from "../current-project.ts";
import { warn } from "../terminal/messages.ts";
import { warnOfPipedInput } from "../terminal/unread-input.ts";
import type { InvokeFlags } from "./invoke.definition.ts";
import { inputOfFiles } from "./read-files.ts";

type RequestFlags = Omit<InvokeFlags, "outputFormat">;

export interface Request {
  readonly project: Project;
  readonly ensemble: LoadedEnsemble;
  readonly input: string | undefined;
  readonly attachments: readonly Part[] | undefined;
  readonly history?: readonly HistoryMessage[];
}

/** The ensemble and the input that a command line names. */
export async function readRequest(
  reference: string,
  argument: string | undefined,
  flags: RequestFlags,
): Promise<Request> {
  const { configDir, profile } = flags;
  const project = currentProject(configDir ?? reference);
  const ensemble = await loadEnsemble(project, reference, { configDir, profile });
  showFaults(ensemble.warnings, project);
  const attachments = flags.attach && (await readAttachments(project, flags.attach));
  const input = await inputOf(project, argument, flags);
  const isGiven =
    (argument ?? flags.input ?? flags.inputData ?? flags.inputFile ?? "-") !== "-" && !flags.inputFile?.includes("-");
  // If it asks a person, piped lines are the answers.
  if (isGiven && !asksAPerson(ensemble)) warnOfPipedInput(flags.attach);
  return { project, ensemble, input, attachments };
}

async function inputOf(
  project: Project,
  argument: string | undefined,
  flags: RequestFlags,
): Promise<string | undefined> {
  const option = flags.input ?? flags.inputData;
  if (argument !== undefined && option !== undefined)
    warn("--input is ignored, as the input was also given as an argument.");
  const typed = argument ?? option;
  if (flags.inputFile) return inputOfFiles(project, flags.inputFile, typed);
  if (typed !== undefined || process.stdin.isTTY) return typed;
  return (await readInputStream(project, process.stdin)) || undefined;
}
