import { basename } from "node:path";
import type { Fault } from "@orchestra/core";
import { findWiringFaults, isRecord } from "@orchestra/core/internal";
import { YAML_EXTENSION } from "@orchestra/core/internal/node";
import * as z from "zod";
import type { Project } from "../config/project.ts";
import { LEGACY } from "../dialects.ts";
import { CONDITION } from "../expressions/condition.ts";
import { KINDS } from "../kinds/all.ts";
import { PROTOCOL } from "../kinds/kind.ts";
import { MODEL } from "../kinds/model.ts";
import { type Fields, readFields } from "../yaml/fields.ts";
import { YamlLocation } from "../yaml/location.ts";
import { type Mention, mentionsIn } from "../yaml/mentions.ts";
import { amount, name, oneOf, text, wholeNumber } from "../yaml/values.ts";
import type { YamlFile } from "../yaml/yaml-file.ts";
import { readAgent, type WrittenAgent } from "./read-agent.ts";
import { TUNED } from "./tuned-key.ts";

export const ENSEMBLE = z.object({
  format: wholeNumber(1).describe("The version of this file's format. Default: 1."),
  name,
  description: text,
  agents: z.array(z.unknown(), "write a list, each entry starting with: - name: NAME"),
  default_task: text,
  task: text,
  max_cost: amount,
  max_tokens_total: wholeNumber(0),
  output: text.describe(`A template for what is printed. \${each ARRAY} … \${item} … \${end} lists an array.`),
  output_escape: oneOf("markdown").describe("With markdown, each value in output is shown as plain text."),
  fail_when: CONDITION.describe(
    "A condition on the agents' results. If it holds, the run fails, and keeps its output.",
  ),
  protocol: PROTOCOL,
  validation: z.unknown(),
  tuned: TUNED,
});

/** A lenient dialect's files may use `format` for anything. */
const UNVERSIONED = ENSEMBLE.extend({ format: z.unknown() });

const SPELLING = { dependsOn: "depends_on", fanOut: "fan_out", inputKey: "input_key", inputScope: "input_scope" };

export interface WrittenEnsemble {
  readonly name: string;
  readonly description: string | undefined;
  /** The input of a run that is given none. */
  readonly defaultInput: string | undefined;
  readonly maxCost: number | undefined;
  readonly maxTokensTotal: number | undefined;
  readonly agents: readonly WrittenAgent[];
  readonly conclusion: Pick<Fields<typeof ENSEMBLE>, "output" | "output_escape" | "fail_when">;
}

/** The `name:` inside the file, or else the file's own. */
export function nameIn(file: YamlFile): string {
  return file.peek("name") || basename(file.path).replace(YAML_EXTENSION, "");
}

/** Reads as much as can be read, and reports the faults of the file itself. */
export function readEnsemble(project: Project, file: YamlFile, faults: Fault[]): WrittenEnsemble {
  const { maxAgents } = project.settings;
  faults.push(...file.faults);
  const location = new YamlLocation(file, faults);
  const fields =
    file.value === undefined
      ? {}
      : readFields(file.dialect.isLenient ? UNVERSIONED : ENSEMBLE, file.value, location, {
          subject: "an ensemble",
          inert: LEGACY.inertKeys.ensemble_file,
        });
  let entries = fields.agents ?? [];
  if (isRecord(file.value) && (fields.agents?.length === 0 || (file.value.agents ?? null) === null)) {
    location.at("agents").error("the ensemble has no agents", "list at least one under agents:");
  }
  // A key that is blank or unknown has no effect elsewhere, but here that would pass every run.
  for (const [key, value] of isRecord(file.value) ? Object.entries(file.value) : []) {
    if (key === "fail_when" ? value === null : /^fail[-_ ]?(if|on|unless)$/i.test(key)) {
      location.at(key).error(`${key} would never fail a run`, "write fail_when: CONDITION, or remove it", "key");
    }
  }
  if (entries.length > maxAgents) {
    const message = `the ensemble has ${entries.length} agents, past the limit of ${maxAgents}`;
    location.at("agents").error(message, "use fan_out, or raise limits.agents in config.yaml");
    entries = [];
  }

  const agents = entries.flatMap(
    (entry, index) => readAgent(entry, location.at("agents", index), fields.protocol) ?? [],
  );
  const wirings = agents.map(({ wiring }) => wiring);
  for (const { at, message, remedy } of findWiringFaults(wirings, SPELLING)) {
    const [index, key, entry] = at;
    agents[index]?.location.at(key, ...(entry === undefined ? [] : [entry])).error(message, remedy);
  }
  return {
    name: nameIn(file),
    description: fields.description,
    defaultInput: fields.default_task ?? fields.task,
    maxCost: fields.max_cost,
    maxTokensTotal: fields.max_tokens_total,
    agents,
    conclusion: fields,
  };
}

/** The agents as they are written, broken ones too. */
export function agentEntriesOf({ value }: YamlFile): Record<string, unknown>[] {
  const agents = isRecord(value) ? value.agents : undefined;
  return Array.isArray(agents) ? agents.map((agent) => (isRecord(agent) ? agent : {})) : [];
}

/** What an agent names outside its file, by the schema of its kind. */
export const mentionsOfAgent = (agent: Readonly<Record<string, unknown>>): Mention[] =>
  mentionsIn((KINDS.find(({ key }) => key in agent) ?? MODEL).schema, agent);

export const mentionsOf = (file: YamlFile): Mention[] => agentEntriesOf(file).flatMap(mentionsOfAgent);
