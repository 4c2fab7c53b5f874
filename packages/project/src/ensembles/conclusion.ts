import type { Fault } from "@orchestra/core";
import type { Conclusion } from "@orchestra/core/internal";
import { compileCondition } from "../expressions/condition.ts";
import { compileOutput } from "../expressions/output-template.ts";
import { REFUSE_GAPS } from "../expressions/references.ts";
import { runScope } from "../expressions/run-scope.ts";
import type { YamlLocation } from "../yaml/location.ts";
import type { WrittenEnsemble } from "./read-ensemble.ts";

/** Compiles a file's `output` and `fail_when`, which may name any of its agents. */
export async function conclusionOf(
  { agents, conclusion }: WrittenEnsemble,
  file: YamlLocation,
  faults: Fault[],
): Promise<Conclusion | undefined> {
  const { output: template, output_escape: escaping, fail_when: text } = conclusion;
  if (escaping && template === undefined)
    file.at("output_escape").warn("output_escape has no effect here", "add output");
  if (template === undefined && text === undefined) return undefined;
  const wirings = agents.map(({ wiring }) => wiring);
  const output = template === undefined ? undefined : compileOutput(template, wirings, file.at("output"), escaping);
  if (text === undefined) return { output };
  const location = file.at("fail_when");
  const names = wirings.map(({ name }) => name);
  const holds = await compileCondition(text, runScope("condition", names, location, REFUSE_GAPS), location, faults);
  return { output, failWhen: holds && { holds, text } };
}
