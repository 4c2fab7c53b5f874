import { Option } from "commander";

export interface ContinueFlags {
  /** A run's id, or `true` for the latest. */
  readonly continue?: string | true;
}

export const continueOption = (): Option =>
  new Option("--continue [run]", "follow up on the latest run, or on the one with this id, with its models and files");

const RUN_ID = /(^|\/)(\d{8}-\d{6}(-\d{3})?|latest)\/?$/;

/** In `--continue "And why?"` the flag has taken the question, and this gives it back. */
export function readContinue(
  { continue: value }: ContinueFlags,
  given: string | undefined,
): { run?: string; question?: string } {
  if (typeof value !== "string") return { question: given };
  return given !== undefined || RUN_ID.test(value) ? { run: value, question: given } : { question: value };
}
