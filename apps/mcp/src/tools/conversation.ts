import { type FollowUp, followUp, type InvokeOptions, openRun } from "@orchestra/runtime";
import * as z from "zod";
import type { Call } from "../tool.ts";

/** The arguments that make a question a follow-up. */
export const CONVERSATION = {
  follow_up: z
    .string()
    .min(1)
    .optional()
    .describe("The run_id of an earlier run to follow up on, with its conversation, models and files."),
  history: z
    .array(z.object({ role: z.enum(["user", "assistant", "system"]), content: z.string() }))
    .optional()
    .describe("Earlier messages, oldest first. They come after those of follow_up."),
};

/** What `invoke` is given for a question, and the run that it follows, if any. */
export async function conversationOf(
  { project }: Call,
  { follow_up: runId, history = [] }: z.output<z.ZodObject<typeof CONVERSATION>>,
  input: string | undefined,
): Promise<Partial<Omit<FollowUp, "given">> & { given: InvokeOptions }> {
  if (runId === undefined) return { given: { input, history } };
  // `followUp` would take the path of a run anywhere.
  const next = followUp(project, (await openRun(project, runId)).folder, { input: input ?? "" });
  return { ...next, given: { ...next.given, history: [...next.given.history, ...history] } };
}
