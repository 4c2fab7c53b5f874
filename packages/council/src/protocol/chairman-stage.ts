import type { Stages } from "@orchestra/core/extend";
import type { Reply } from "./call-log.ts";
import { chairmanPrompt } from "./prompts.ts";
import type { Role } from "./result.ts";
import type { Deliberation } from "./settings.ts";
import { shapeOf, sharedKeys } from "./shape.ts";
import { askAll, type StageContext } from "./stage.ts";

/** Stage 3: the chairman's result, else the deputy's, else none. */
export function* synthesise(
  context: StageContext,
  deliberation: Deliberation,
): Stages<(Reply & { readonly role: Role }) | undefined> {
  const { council, log } = context;
  const build = council.settings.chairmanPrompt;
  const answers = deliberation.assessments.map(({ resultJson }) => resultJson as Record<string, unknown>);
  const message = build
    ? log.attempt(3, "chairmanPrompt", () => requireText(build(deliberation)))
    : chairmanPrompt(deliberation, council.isFreeForm ? sharedKeys(answers) : []);
  if (message === undefined) return undefined;

  const shape = council.isFreeForm ? shapeOf(answers) : undefined;
  for (const participant of council.chairs) {
    const [reply] = yield* askAll(context, "synthesis", [{ participant, message, shape }]);
    if (reply) return { ...reply, role: participant.role };
  }
  return undefined;
}

function requireText(message: unknown): string {
  if (typeof message === "string" && message.trim()) return message;
  throw new Error("it must return the chairman's message as a string");
}
