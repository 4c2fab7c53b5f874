import type { Acceptance, Fault } from "@orchestra/core";
import { functionStep } from "@orchestra/core/internal";
import * as z from "zod";
import { compileCondition } from "../expressions/condition.ts";
import { agentScope, REFUSE_GAPS } from "../expressions/references.ts";
import type { YamlLocation } from "../yaml/location.ts";

/** The reference tells it from a misspelt `agree`. */
export const ACCEPT_CONDITION = z.string().trim().regex(/\$\{/, { abort: true });

/** A tier's `accept` that is a condition. `${answer}` is the reply. */
export async function acceptWhen(
  condition: string,
  dependsOn: readonly string[],
  location: YamlLocation,
  faults: Fault[],
): Promise<Acceptance | undefined> {
  const scope = agentScope("condition", ["answer", ...dependsOn], location, REFUSE_GAPS);
  const holds = await compileCondition(condition, scope, location, faults);
  return holds && { check: functionStep(holds, {}, { condition }) };
}
