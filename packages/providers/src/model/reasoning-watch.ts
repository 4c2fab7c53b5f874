import type { ModelEvent } from "@orchestra/core";
import type { Reasoning } from "./options.ts";
import type { Target, VendorEvent } from "./vendor.ts";
import { reasoningNotMet, type Warning } from "./warnings.ts";

/** Enough of an answer's start to show a `<think>` tag and what follows it. */
const START = 64;

/**
 * Warns if the answer shows that the level was ignored. No thinking is a sign of that only at a server that `mayIgnore`
 * the setting, since elsewhere a model is free not to think, or not to show it.
 */
export async function* watchThinking<Event extends VendorEvent | ModelEvent>(
  events: AsyncIterable<Event>,
  target: Pick<Target, "provider" | "id">,
  level: Reasoning,
  mayIgnore = false,
): AsyncGenerator<Event | Warning> {
  let [start, hasThought] = ["", false];
  for await (const event of events) {
    const seen: VendorEvent | ModelEvent = event;
    if (seen.type === "text" && start.length < START) start += seen.delta;
    if (seen.type === "thinking" && /\S/.test(seen.delta)) hasThought = true;
    if ("thinkingTokens" in seen && seen.thinkingTokens) hasThought = true;
    yield event;
  }
  hasThought ||= /^\s*<think>\s*[^\s<]/.test(start);
  if (level === "off" && hasThought) yield reasoningNotMet(target, level, "thought all the same");
  if (level !== "off" && !hasThought && mayIgnore)
    yield reasoningNotMet(target, level, "showed no thinking, so its server may ignore the setting");
}
