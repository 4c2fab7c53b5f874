import {
  createEnsemble,
  deleteEnsemble,
  listEnsembles,
  type Project,
  updateEnsemble,
  validateEnsemble,
} from "@orchestra/project";
import * as z from "zod";
import { excerptOf, ROOM, sizeOf } from "../excerpts.ts";
import { defineTool, type Frozen, jsonBlock, requireConfirmation } from "../tool.ts";
import { confirm, EDITED, ensembleName, lines, map, unlessEmpty } from "./fields.ts";

const ROW = z.object({
  name: z.string(),
  reference: z.string().optional().describe("What to give as ensemble_name. Present if another has its name"),
  source: z.enum(["local", "library", "global"]),
  relative_path: z.string(),
  agent_count: z.number(),
  description: z.string(),
  errors: lines.optional().describe("Present if the file has faults"),
  shadowed: z.boolean().optional().describe("Its name means an ensemble earlier in the list"),
});

const agents = z.array(map);

const AGENT_FORM =
  'An agent is written as in the YAML file: {"name": "lead", "model_profile": "local", "system_prompt": "...", ' +
  '"depends_on": ["other"]}. get_help lists every kind and key.';

export async function ensembleRows(project: Project): Promise<Frozen<z.input<typeof ROW>>[]> {
  const all = await listEnsembles(project);
  const isShared = (name: string): boolean => all.filter((each) => each.name === name && !each.shadowed).length > 1;
  return all.map(({ name, source, description, errors, shadowed, ...listed }) => ({
    name,
    reference: isShared(name) ? listed.reference : undefined,
    source,
    relative_path: listed.relativePath,
    agent_count: listed.agentCount,
    description,
    errors: unlessEmpty(errors),
    shadowed: shadowed || undefined,
  }));
}

const list = defineTool({
  name: "list_ensembles",
  title: "List ensembles",
  effect: "reads",
  description:
    "Lists every ensemble that invoke can run: the project's (local), the library's and the user's global ones. A " +
    "library ensemble runs as it is, and needs copying only to be changed.",
  input: {},
  output: { ensembles: z.array(ROW) },
  content: ({ ensembles }) => [jsonBlock(ensembles)],
  run: async (_args, { project }) => ({ ensembles: await ensembleRows(project) }),
});

const validate = defineTool({
  name: "validate_ensemble",
  title: "Validate an ensemble",
  effect: "reads",
  description:
    "Finds every fault in an ensemble and in those that it nests, each with its line and remedy: bad keys, cycles, and " +
    "missing profiles or scripts. It runs nothing. It also gives the agents as they are written, which is what to " +
    "read before update_ensemble. Whether the models are ready is for check_ensemble_runnable.",
  input: { ensemble_name: ensembleName },
  output: {
    valid: z.boolean(),
    details: z.object({ errors: lines, warnings: lines, agent_count: z.number() }),
    path: z.string(),
    agents: z.array(z.unknown()).optional().describe("Left out if they are very large. Read orchestra://ensemble/NAME"),
  },
  async run({ ensemble_name: name }, { project }) {
    const { valid, path, errors, warnings, agents } = await validateEnsemble(project, name);
    const details = { errors, warnings, agent_count: agents.length };
    return { valid, details, path, agents: sizeOf(agents) < ROOM ? agents : undefined };
  },
});

const create = defineTool({
  name: "create_ensemble",
  title: "Create an ensemble",
  effect: "adds",
  description: `Adds an ensemble to the project, from agents or as a copy of another. Nothing is written if it has a fault, so create its profiles and scripts first. ${AGENT_FORM}`,
  input: {
    name: z.string().describe("NAME or FOLDER/NAME, such as code-review."),
    description: z.string().optional().describe("One line, shown in lists."),
    agents: agents.optional().describe("In place of the template's, if there is one."),
    from_template: z.string().optional().describe("The name of an ensemble to start from."),
  },
  output: { created: z.boolean(), name: z.string(), ...EDITED, agents_copied: z.number() },
  async run({ name, description, agents, from_template: template }, { project }) {
    const made = await createEnsemble(project, name, { description, agents, template: template || undefined });
    return { ...made, created: true, agents_copied: made.agentsCopied };
  },
});

const CHANGES = z
  .looseObject({
    agents: agents.optional().describe("Replaces all the agents."),
    remove_agents: lines.optional().describe("Names. Also update the agents that depend on them."),
    add_agents: agents.optional(),
    update_agents: agents.optional().describe("Each has the agent's name, and the keys to set. null removes a key."),
  })
  .describe(
    "They apply in this order. Any other key of an ensemble, such as description or max_cost, is set, or with null removed.",
  );

const update = defineTool({
  name: "update_ensemble",
  title: "Change an ensemble",
  effect: "replaces",
  description: `Changes an ensemble's file and keeps its comments. By default this is a dry run that gives a diff: set dry_run to false to write. An edit that would add a fault is refused. Copy a library ensemble with library_copy first. ${AGENT_FORM}`,
  input: {
    ensemble_name: ensembleName,
    changes: CHANGES.default({}),
    agents: agents.optional().describe("The same as changes.agents."),
    dry_run: z.boolean().default(true),
    backup: z.boolean().default(true).describe("Keeps the old file beside the new, as NAME.yaml.bak."),
  },
  output: {
    modified: z.boolean().describe("Whether the file was written"),
    backup_created: z.boolean(),
    backup_path: z.string().optional(),
    preview: z.unknown().optional().describe("The changes, after a dry run"),
    changes_applied: z.unknown().optional(),
    diff: z.string().describe("Empty if the file says all this already"),
    valid: z.boolean().describe("false if faults that it had before remain. They are in warnings"),
    ...EDITED,
  },
  async run({ ensemble_name: name, agents, dry_run: dryRun, backup, ...args }, { project }) {
    const changes = { ...args.changes, ...(agents && { agents }) };
    const { backupPath, diff, ...updated } = await updateEnsemble(project, name, changes, { dryRun, backup });
    return {
      ...updated,
      backup_created: backupPath !== undefined,
      backup_path: backupPath,
      ...(dryRun ? { preview: changes } : { changes_applied: changes }),
      diff: excerptOf(diff, ROOM / 2),
    };
  },
});

const remove = defineTool({
  name: "delete_ensemble",
  title: "Delete an ensemble",
  effect: "replaces",
  description:
    "Deletes an ensemble's file for good. Its stored runs and its scripts stay. A library's cannot be deleted.",
  input: { ensemble_name: ensembleName, confirm },
  output: { deleted: z.boolean(), ...EDITED },
  async run({ ensemble_name: name, confirm }, { project }) {
    requireConfirmation(confirm, `the ensemble "${name}"`);
    return { deleted: true, ...(await deleteEnsemble(project, name)) };
  },
});

export const ENSEMBLES = [list, validate, create, update, remove];
