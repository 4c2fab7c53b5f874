import { join } from "node:path";
import { FORMATS } from "@orchestra/core/internal";
import { DEFAULT_MODELS } from "@orchestra/providers/internal";
import { stringify } from "yaml";
import type { Layer } from "../config/layers.ts";
import type { FileToWrite } from "../editing/write-files.ts";
import { ENSEMBLE_SCHEMA, schemaComment } from "../editor-schema/editor-schemas.ts";

export const SAMPLE = "hello";

/** A project's has a name, and the global one has none. */
export function configIn({ folder }: Layer, projectName?: string): FileToWrite {
  const project = projectName === undefined ? "" : stringify({ project: { name: projectName } });
  const content = `${schemaComment("schemas/config.schema.json")}format: ${FORMATS.config}
${project}
# The profile "local" is built in: a small model that runs in the process, with no key.
# To add others, uncomment these lines. "orchestra config check" says what each needs.

# model_profiles:
#   claude:
#     provider: anthropic
#     model: ${DEFAULT_MODELS.anthropic}
#   gpt:
#     provider: openai
#     model: ${DEFAULT_MODELS.openai}
#   qwen:
#     provider: ollama
#     model: qwen3:4b-instruct
`;
  return { path: join(folder, "config.yaml"), content };
}

export function sampleIn({ folder }: Layer): FileToWrite {
  const content = `${schemaComment(`../${ENSEMBLE_SCHEMA}`)}# Run it:  orchestra invoke ${SAMPLE} "Open a bakery on the moon"
# To make your own, copy this file and change its name and its prompts.
name: ${SAMPLE}
description: Two agents weigh an idea side by side, and a third gives a verdict
default_task: Replace our weekly meeting with a written update.

agents:
  # These two depend on nothing, so they start together.
  - name: supporter
    model_profile: local
    system_prompt: You see what is good in an idea. You answer in one sentence.
    prompt: |
      Idea: \${input}

      In one sentence, what is the best reason to do this?

  - name: critic
    model_profile: local
    system_prompt: You see what could go wrong. You answer in one sentence.
    prompt: |
      Idea: \${input}

      In one sentence, what is the biggest risk of doing this?

  # This one waits for both. \${NAME} is that agent's answer.
  - name: verdict
    model_profile: local
    depends_on: [supporter, critic]
    system_prompt: You give short, practical advice.
    prompt: |
      Idea: \${input}
      For: \${supporter}
      Against: \${critic}

      In two sentences, say whether to go ahead, and why.
`;
  return { path: join(folder, "ensembles", `${SAMPLE}.yaml`), content };
}
