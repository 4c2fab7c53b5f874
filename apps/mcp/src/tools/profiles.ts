import { createProfile, deleteProfile, listProfiles, type Project, updateProfile } from "@orchestra/project";
import * as z from "zod";
import { defineTool, type Frozen, requireConfirmation } from "../tool.ts";
import { confirm, EDITED, lines, map, unlessEmpty } from "./fields.ts";

const ROW = z.object({
  name: z.string(),
  provider: z.string().nullable(),
  model: z.string().nullable(),
  path: z.string().nullable().describe("null if it is built in"),
  source: z.string(),
  errors: lines.optional(),
});

const name = z.string().describe("The profile's name, which an agent gives as model_profile.");

export function profileRows(project: Project, only?: string): Frozen<z.input<typeof ROW>>[] {
  return listProfiles(project, { provider: only }).map(
    ({ name, provider = null, model = null, path = null, source, errors }) => ({
      name,
      provider,
      model,
      path,
      source,
      errors: unlessEmpty(errors),
    }),
  );
}

const list = defineTool({
  name: "list_profiles",
  title: "List profiles",
  effect: "reads",
  description:
    "Lists the model profiles, each a name for a provider, a model and its settings. An agent names one as " +
    "model_profile. The built-in profile local needs no key.",
  input: { provider: z.string().optional().describe("Only this provider's.") },
  output: { profiles: z.array(ROW) },
  run: ({ provider }, { project }) => ({ profiles: profileRows(project, provider) }),
});

const create = defineTool({
  name: "create_profile",
  title: "Create a profile",
  effect: "adds",
  description:
    "Adds a model profile to the project, which the next run can use. get_provider_status has the providers' names and " +
    'Ollama\'s models. A profile never holds a key: the user sets a variable, or runs "orchestra auth add".',
  input: {
    name,
    provider: z.string().describe("Such as ollama, anthropic, openai, gemini, openrouter, openai-compatible or local."),
    model: z.string().describe("The model's id, as its provider spells it."),
    system_prompt: z.string().optional(),
    timeout_seconds: z.number().optional(),
    temperature: z.number().optional(),
    reasoning: z.enum(["off", "low", "medium", "high"]).optional().describe("How much the model thinks."),
    max_tokens: z.int().optional().describe("The longest answer."),
    base_url: z.string().optional().describe("The server's address. openai-compatible needs one."),
    fallback_model_profile: z.string().optional().describe("The profile to ask if this model fails."),
    options: map.optional().describe("Passed to the provider, such as Ollama's num_ctx."),
  },
  output: { created: z.boolean(), ...EDITED },
  run: ({ name, ...fields }, { project }) => ({ created: true, ...createProfile(project, name, fields) }),
});

const update = defineTool({
  name: "update_profile",
  title: "Change a profile",
  effect: "replaces",
  description:
    "Changes a profile where it is written, and keeps the file's comments. Every ensemble that names it is affected. To " +
    "change a built-in, library or llm-orc global profile, create one of the same name.",
  input: { name, changes: map.describe('The keys to set, such as {"temperature": 0.2}. null removes a key.') },
  output: { updated: z.boolean(), modified: z.boolean().describe("false if it said all this already"), ...EDITED },
  run: ({ name, changes }, { project }) => ({ updated: true, ...updateProfile(project, name, changes) }),
});

const remove = defineTool({
  name: "delete_profile",
  title: "Delete a profile",
  effect: "replaces",
  description: "Deletes a profile for good. warnings names the ensembles that needed it.",
  input: { name, confirm },
  output: { deleted: z.boolean(), name: z.string(), ...EDITED },
  async run({ name, confirm }, { project }) {
    requireConfirmation(confirm, `the profile "${name}"`);
    return { deleted: true, name, ...(await deleteProfile(project, name)) };
  },
});

export const PROFILES = [list, create, update, remove];
