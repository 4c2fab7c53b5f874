import { type FollowUp, type FollowUpQuestion, followUp, loadEnsemble, type Project } from "@orchestra/runtime";
import { readContinue } from "../flags/continue.ts";
import { note } from "../terminal/messages.ts";
import type { InvokeFlags } from "./invoke.definition.ts";
import { type Request, readRequest } from "./read-request.ts";

/** As `readRequest`, with the conversation of the run that `--continue` names. */
export async function readFollowUp(
  reference: string,
  argument: string | undefined,
  flags: InvokeFlags,
): Promise<Request> {
  const { run, question } = readContinue(flags, argument ?? flags.input ?? flags.inputData);
  const request = await readRequest(reference, question, { ...flags, input: undefined, inputData: undefined });
  const { project, input = "", attachments } = request;
  const { given, profile } = followUpOn(project, run ?? request.ensemble.name, { input, attachments });
  const isOnOtherModels = profile !== undefined && flags.profile === undefined;
  const ensemble = isOnOtherModels
    ? await loadEnsemble(project, reference, { configDir: flags.configDir, profile })
    : request.ensemble;
  return { project, ensemble, ...given };
}

/** Says which run it follows, as the latest may not be the one that the user has in mind. */
export function followUpOn(project: Project, reference: string, question: FollowUpQuestion): FollowUp {
  const followed = followUp(project, reference, question);
  note(`Following up on ${followed.run.id}.`);
  return followed;
}
