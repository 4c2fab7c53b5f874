import { nestedEnsemble } from "@orchestra/core/internal";
import * as z from "zod";
import { optionalPrompt } from "../expressions/template.ts";
import { ensembleName } from "../yaml/mentions.ts";
import { text, toMs } from "../yaml/values.ts";
import { type AgentKind, COMMON } from "./kind.ts";

const SCHEMA = z.object({ ...COMMON, ensemble: ensembleName, prompt: text });

export const NESTED: AgentKind<typeof SCHEMA> = {
  key: "ensemble",
  schema: SCHEMA,
  read({ wiring, fields, location, dialect }) {
    const { ensemble: reference } = fields;
    const prompt = optionalPrompt(fields.prompt, wiring.dependsOn, location);
    if (reference === undefined) return undefined;
    return async ({ child }) => {
      const graph = await child(reference, location.at("ensemble"));
      if (!graph) return undefined;
      const work = { ...nestedEnsemble(graph, { prompt, timeoutMs: toMs(fields.timeout_seconds) }), graph };
      return dialect.nested(work, graph);
    };
  },
};
