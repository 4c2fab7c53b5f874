import type { Agent } from "@orchestra/core";
import { contextOf, staged, type Work } from "@orchestra/core/extend";
import { checkOptions } from "@orchestra/core/internal";
import { describeDegradation } from "./degradation.ts";
import { councilDocument } from "./document.ts";
import { OPTIONS } from "./option-rules.ts";
import { Council } from "./protocol/council.ts";
import { endingOf, runStages } from "./protocol/run-stages.ts";
import type { CouncilSettings, Output, ValueOf } from "./protocol/settings.ts";

/**
 * A council as one agent, whose value is its final result. It is `partial` unless more than half of the members
 * gave a whole answer and the result is not cut.
 * The outcome's `details` hold the assessments, the reviews and `meta`, as the command line's JSON does.
 *
 * @example
 * ensemble("review").use("verdict", council({ members, output: Verdict }));
 */
export function council<Given extends Output = "json">(settings: CouncilSettings<Given>): Agent<ValueOf<Given>> {
  checkOptions("council()", settings, OPTIONS.council);
  return councilWork(settings);
}

export function councilWork<Given extends Output = "json">(settings: CouncilSettings<Given>): Work<ValueOf<Given>> {
  const { system } = settings;
  const councilWith = (text: string | undefined): Council =>
    new Council({ ...settings, system: text } as CouncilSettings<Output>);
  const usual = councilWith(typeof system === "function" ? undefined : system);
  const traits = { kind: "council", parts: usual.parts(), sendsInput: !settings.prompt };
  return staged(traits, function* (task, { emit, path }) {
    const council = typeof system === "function" ? councilWith(system(contextOf(task))) : usual;
    const result = yield* runStages(council, task, path);
    if (result.meta.degraded) emit({ type: "warning", message: describeDegradation(result) });
    const { final_result: value, ...details } = councilDocument(result);
    return { ...endingOf(council, result, value as ValueOf<Given>), details };
  });
}
