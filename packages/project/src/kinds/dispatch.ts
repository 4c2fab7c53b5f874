import { dispatch, type Graph } from "@orchestra/core/internal";
import * as z from "zod";
import { compileTemplate, optionalPrompt, referencesIn } from "../expressions/template.ts";
import type { YamlLocation } from "../yaml/location.ts";
import { ensembleName } from "../yaml/mentions.ts";
import { text, toMs } from "../yaml/values.ts";
import { type AgentKind, COMMON, type DispatchTargets, type LinkContext } from "./kind.ts";

const SCHEMA = z.object({
  ...COMMON,
  dispatch: text.describe(`Run the ensemble that an upstream agent names, such as "\${router.target}".`),
  targets: z
    .array(ensembleName, "write a list of ensembles, such as [billing, support]")
    .min(1, "list at least one ensemble")
    .describe("The ensembles that dispatch may name. Default: any that the project can see."),
  prompt: text,
});

export const DISPATCH: AgentKind<typeof SCHEMA> = {
  key: "dispatch",
  schema: SCHEMA,
  read({ wiring: { dependsOn }, fields, location, dialect }) {
    const prompt = optionalPrompt(fields.prompt, dependsOn, location);
    if (fields.dispatch === undefined) return undefined;
    const to = compileTemplate(fields.dispatch, dependsOn, location.at("dispatch"), "dispatch");
    if (referencesIn(fields.dispatch).length === 0) {
      const remedy = `name an upstream's key, such as "\${router.target}", or use ensemble: for a fixed one`;
      return location.at("dispatch").error("this dispatch has nothing to choose by", remedy);
    }
    return async (context) => {
      const reachable = fields.targets
        ? await listed(fields.targets, context, location.at("targets"))
        : await context.everyChild(location.at("dispatch"));
      const work = reachable && dispatch({ ...reachable, to, prompt, timeoutMs: toMs(fields.timeout_seconds) });
      return work && dialect.agent(work);
    };
  },
};

async function listed(
  references: readonly string[],
  { child }: LinkContext,
  location: YamlLocation,
): Promise<DispatchTargets | undefined> {
  const targets = new Map<string, Graph>();
  for (const [index, reference] of references.entries()) {
    const graph = await child(reference, location.at(index));
    if (graph) targets.set(reference, graph);
  }
  if (references.some((reference) => !targets.has(reference))) return undefined;
  for (const graph of [...targets.values()]) if (!targets.has(graph.name)) targets.set(graph.name, graph);
  return { targets };
}
