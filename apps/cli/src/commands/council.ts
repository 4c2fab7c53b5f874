import { OrchestraError } from "@orchestra/core";
import { COUNCIL_AGENT, readOutputSchema } from "@orchestra/project";
import {
  type CouncilRequest,
  invoke,
  latestCouncilRun,
  loadCouncil,
  openCouncilRun,
  type Project,
  readAttachments,
  readInputFile,
  readInputStream,
  resume,
} from "@orchestra/runtime";
import { currentProject, showFaults } from "../current-project.ts";
import { EXIT } from "../exit-status.ts";
import { readContinue } from "../flags/continue.ts";
import { followCouncil } from "../follow/council.ts";
import { note, warn } from "../terminal/messages.ts";
import { warnOfPipedInput } from "../terminal/unread-input.ts";
import type { CouncilFlags } from "./council.definition.ts";
import { inputOfFiles } from "./read-files.ts";
import { followUpOn } from "./read-follow-up.ts";

const KEY_HINT = [
  "To run a council on this machine, with no key:",
  "  orchestra council --models local,local,local --chairman local --text \\",
  '    --user-message "Why is the sky blue?"',
].join("\n");

export async function councilCommand(flags: CouncilFlags): Promise<number> {
  const { resume: resuming } = flags;
  const { run: followed = COUNCIL_AGENT, question: userMessage } = readContinue(flags, flags.userMessage);
  const project = currentProject(typeof resuming === "string" ? resuming : undefined);
  const request = await requestOf(project, { ...flags, userMessage });
  const attachments = flags.attach && (await readAttachments(project, flags.attach));
  const earlier = resuming === true ? latestCouncilRun(project, request.prompt) : resuming;
  if (earlier !== undefined) {
    const resumable = await openCouncilRun(project, earlier, request, attachments);
    if (resumable.hasNewQuestion) note(`The question is new, so it goes to the council of ${resumable.run.id}.`);
    showFaults(resumable.ensemble.warnings, project);
    return followCouncil(
      resumable.ensemble,
      (controls) => resume(project, resumable, { ...controls, keyHint: KEY_HINT }),
      flags,
    );
  }
  if (request.prompt === undefined && !flags.plan) throw noQuestion(resuming ? "There is no council to resume. " : "");
  if (resuming) note("There is no council to resume, so this one starts afresh.");

  const next = flags.continue && followUpOn(project, followed, { input: request.prompt ?? "", attachments });
  const council = next
    ? (await openCouncilRun(project, next.run.folder, request)).ensemble
    : await loadCouncil(project, request);
  const given = next ? next.given : { attachments };
  showFaults(council.warnings, project);
  if (flags.plan) {
    await (await import("./plan.ts")).showPlan(project, council, given, flags);
    return EXIT.ok;
  }
  return followCouncil(
    council,
    (controls) => invoke(project, council, { ...controls, ...given, keyHint: KEY_HINT }),
    flags,
  );
}

function noQuestion(preface = ""): OrchestraError {
  const remedy = "Give one with --user-message or --user-message-file, or pipe it in.";
  return new OrchestraError("invalid_input", `${preface}The question is missing or empty. ${remedy}`);
}

async function requestOf(project: Project, flags: CouncilFlags): Promise<CouncilRequest> {
  const system = textOf(project, "--system-prompt", flags.systemPrompt, flags.systemPromptFile);
  const output = flags.outputSchema === undefined ? undefined : await readOutputSchema(project, flags.outputSchema);
  return {
    prompt: await promptOf(project, flags),
    system,
    members: flags.models,
    chairman: flags.chairman,
    deputy: flags.deputy,
    output: flags.text ? "text" : output,
    maxTokens: flags.maxTokens,
    quorum: flags.quorum,
    aggregation: flags.aggregation,
    discardSelfVotes: flags.discardSelfVotes,
    stopOnAgreement: flags.stopOnAgreement,
    reviewSystem: flags.reviewSystemPrompt,
  };
}

async function promptOf(project: Project, flags: CouncilFlags): Promise<string | undefined> {
  const { inputFile: files, userMessage, userMessageFile } = flags;
  if (!files) return questionOf(project, flags);
  if (userMessage === undefined && userMessageFile !== "-" && !files.includes("-")) warnOfPipedInput(flags.attach);
  const question = (userMessage ?? userMessageFile) === undefined ? undefined : await questionOf(project, flags);
  const prompt = await inputOfFiles(project, files, question);
  if (!prompt?.trim()) throw noQuestion();
  return prompt;
}

async function questionOf(project: Project, flags: CouncilFlags): Promise<string | undefined> {
  const { userMessage, userMessageFile: file } = flags;
  if (file === "-" || (file === undefined && userMessage === undefined && !process.stdin.isTTY)) {
    return (await readInputStream(project, process.stdin)) || undefined;
  }
  if (userMessage !== undefined && !flags.inputFile?.includes("-")) warnOfPipedInput(flags.attach);
  const question = textOf(project, "--user-message", userMessage, file);
  if (question?.trim() === "") throw noQuestion();
  return question;
}

/** A file beats its inline twin, as it does in llm-council. */
function textOf(
  project: Project,
  flag: string,
  typed: string | undefined,
  file: string | undefined,
): string | undefined {
  if (file === undefined) return typed;
  if (typed !== undefined) warn(`${flag} is ignored, as ${flag}-file is given too.`);
  return readInputFile(project, file).trimEnd();
}
