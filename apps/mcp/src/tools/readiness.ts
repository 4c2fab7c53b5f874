import { type Availability, checkEnsemble, checkProviders, findEnsemble } from "@orchestra/project";
import * as z from "zod";
import { MOST_ENTRIES } from "../excerpts.ts";
import { defineTool } from "../tool.ts";
import { ensembleName, lines } from "./fields.ts";

const REASONS = { reason: z.string(), remedy: z.string().optional(), warning: z.string().optional() };

const reasonOf = (state: Availability): string => (state.status === "available" ? state.detail : state.reason);

const providerStatus = defineTool({
  name: "get_provider_status",
  title: "Check the providers",
  effect: "looksUp",
  description:
    "Says which model providers can be used now, what each of the others lacks, and which models Ollama has. It " +
    "spends nothing: a key counts as good if it is there. The provider local runs a small model with no key.",
  input: {},
  output: {
    providers: z.record(
      z.string(),
      z.object({
        available: z.boolean(),
        ...REASONS,
        models: lines.optional(),
        model_count: z.number().optional(),
        alias_of: z.string().optional(),
      }),
    ),
  },
  async run(_args, { project }) {
    const entries = (await checkProviders(project)).flatMap(({ alias: older, ...state }) => {
      const { name, status, models = name === "ollama" ? [] : undefined } = state;
      const entry = {
        ...state,
        available: status === "available",
        reason: reasonOf(state),
        models,
        model_count: models?.length,
      };

      return [[name, entry], ...(older ? [[older, { ...entry, alias_of: name }]] : [])];
    });
    return { providers: Object.fromEntries(entries) };
  },
});

const checkRunnable = defineTool({
  name: "check_ensemble_runnable",
  title: "Check that an ensemble can run",
  effect: "looksUp",
  description:
    "Says whether an ensemble could run now: it loads, and each agent's model and MCP servers are ready. An agent whose model is not " +
    "has a remedy, and alternatives: free local profiles that are ready, for invoke's profile or for " +
    "update_ensemble. It runs nothing. Scripts need no model, and count as available.",
  input: { ensemble_name: ensembleName },
  output: {
    ensemble: z.string(),
    runnable: z.boolean(),
    errors: lines.describe("What keeps it from loading"),
    agents: z.array(
      z.object({
        name: z.string(),
        profile: z.string().nullable().default(null),
        provider: z.string().nullable().default(null),
        model: z.string().optional(),
        status: z
          .string()
          .describe(
            "available, provider_unavailable, model_unavailable, missing_profile, invalid_profile or tool_unavailable",
          ),
        ...REASONS,
        fallback: z.string().optional().describe("The fallback that would answer for it"),
        alternatives: lines,
      }),
    ),
    agents_not_shown: z.number().optional().describe("Those that are not ready are shown first"),
  },
  async run({ ensemble_name: reference }, { project }) {
    const found = findEnsemble(project, reference);
    const { name, runnable, errors, agents } = await checkEnsemble(project, found.path);
    const asking = new Set(agents.map((agent) => agent.name.split("/")[0]));
    const others = found.agents
      .map((agent) => String(agent.name))
      .filter((each) => errors.length === 0 && !asking.has(each))
      .map((each) => ({ name: each, status: "available", reason: "it asks no model", alternatives: [] }));
    const all = [...agents.map((agent) => ({ ...agent, reason: reasonOf(agent) })), ...others];
    if (all.length > MOST_ENTRIES)
      all.sort((a, b) => Number(a.status === "available") - Number(b.status === "available"));
    const agents_not_shown = Math.max(0, all.length - MOST_ENTRIES) || undefined;
    return { ensemble: name, runnable, errors, agents: all.slice(0, MOST_ENTRIES), agents_not_shown };
  },
});

export const READINESS = [providerStatus, checkRunnable];
