import type { AgentContext } from "@orchestra/core";
import { messageTextOf } from "@orchestra/core/internal";
import type { YamlLocation } from "../yaml/location.ts";
import { agentScope, nameAtStart, namesFor, type ReferenceScope } from "./references.ts";

type Fill<Context> = (context: Context) => string;

/** A branch that was skipped on purpose leaves no trace, so `${easy}${hard}` is whichever ran. */
export const absent = (name: string, failure: string | undefined): string =>
  failure ? `(no answer from ${name})` : "";

/** Compiles `${name}` and `${name.field}`. It is filled in once, so what the values hold is never expanded. */
export function compileTemplate(
  template: string,
  dependsOn: readonly string[],
  location: YamlLocation,
  subject = "prompt",
): Fill<AgentContext> {
  const [, braced] = template.match(/\{\{\s*([\w-]+)\s*\}\}/) ?? [];
  if (braced && namesFor(dependsOn).includes(braced))
    location.warn(`{{${braced}}} is sent as it is`, `write \${${braced}} to fill it in`);
  const used = referencesIn(template).map((reference) => nameAtStart(reference, dependsOn));
  const hidden = namesFor([]).find((builtIn) => used.includes(builtIn));
  if (hidden) location.warn(`\${${hidden}} gives the agent "${hidden}", not the built-in value`, "rename that agent");
  return compileText(
    template,
    agentScope(subject, dependsOn, location, { absent, marks: subject !== "dispatch" }),
    location,
  );
}

/** The `prompt` of an agent that runs an ensemble. */
export const optionalPrompt: typeof compilePrompt = (template, dependsOn, agent) =>
  template === undefined ? undefined : compileTemplate(template, dependsOn, agent.at("prompt"));

/** The `prompt` of an agent that asks models, which is easily taken for its `system_prompt`. */
export function compilePrompt(
  template: string | undefined,
  dependsOn: readonly string[],
  agent: YamlLocation,
): Fill<AgentContext> | undefined {
  if (template === undefined) return undefined;
  const location = agent.at("prompt");
  if (!/\$\{|\{\{/.test(template)) {
    const remedy = `add \${${dependsOn[0] ?? "input"}} to it, or write it as system_prompt`;
    location.warn("this prompt is the whole message, so no input or answer reaches the model", remedy);
  }
  return compileTemplate(template, dependsOn, location);
}

export const PLACEHOLDER = /(\$\$\{|\$\{[^{}\n]*\})/;

export function compileText<Context>(
  template: string,
  scope: ReferenceScope<Context>,
  location: YamlLocation,
): Fill<Context> {
  const pieces = template.split(PLACEHOLDER).map((piece, index): Fill<Context> => {
    if (index % 2 === 0) {
      const [unclosed] = piece.match(/\$\{[\w.-]*/) ?? [];
      if (unclosed)
        location.warn(`${unclosed} is never closed, and is sent as it is`, `add }, or write $\${ for a plain \${`);
      return () => piece;
    }
    if (piece === "$${") return () => "${";
    const read = scope(piece.slice(2, -1).trim());
    if (typeof read === "function") return (context) => messageTextOf(read(context));
    location.error(read.message, `${read.remedy} ($\${ gives a plain \${)`);
    return () => piece;
  });
  const fillAll: Fill<Context> = (context) => pieces.map((fill) => fill(context)).join("");
  const text = template.replaceAll(new RegExp(PLACEHOLDER, "g"), (piece) => (piece === "$${" ? "${" : ""));
  // Plans size a message from this, without filling it in.
  return Object.assign(fillAll, { template: { text, references: referencesIn(template) } });
}

/** What is between the braces of each placeholder. */
export function referencesIn(template: string): string[] {
  const placeholders = template.split(PLACEHOLDER).filter((piece, index) => index % 2 === 1 && piece !== "$${");
  return placeholders.map((piece) => piece.slice(2, -1).trim());
}
