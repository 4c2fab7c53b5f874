import { existsSync } from "node:fs";
import { OrchestraError } from "@orchestra/core";
import { faultLine } from "@orchestra/core/node";
import * as z from "zod";
import { defineTool } from "../tool.ts";
import { lines, map } from "./fields.ts";
import { helpFor } from "./help.ts";

const getHelp = defineTool({
  name: "get_help",
  title: "Explain Orchestra",
  effect: "reads",
  description:
    "Explains how a project is laid out, every key of an ensemble, an agent and a profile, with an example, and which " +
    "tools to call in what order. Call it before you write or change an ensemble.",
  input: {},
  output: {
    overview: z.string(),
    directory_structure: map,
    schemas: map,
    tools: map,
    resources: lines,
    workflows: map,
  },
  run: (_args, { tools }) => helpFor(tools),
});

const setProject = defineTool({
  name: "set_project",
  title: "Choose the project",
  // The next run would run that folder's scripts.
  effect: "adds",
  description:
    "Makes this session work in another folder: its ensembles, profiles, scripts, library and stored runs. Call it " +
    "first if the server was not started in the user's project. Use only a folder that the user trusts, as running " +
    "its ensembles runs its scripts.",
  input: {
    path: z.string().min(1).describe("The project's root, or a folder below it. Best given as an absolute path."),
  },
  output: {
    status: z.literal("ok"),
    project_path: z.string(),
    config_path: z.string().describe("Its .orchestra or .llm-orc folder"),
    warnings: lines,
  },
  run({ path }, { session }) {
    if (!session.lasting) {
      const remedy = "Start a server with --project, or connect over stdio.";
      const reason = "From revision 2026-07-28, MCP over HTTP has no session to remember a project in.";
      throw new OrchestraError("invalid_input", `${reason} ${remedy}`);
    }
    const { root, folder, cwd, warnings: faults } = session.moveTo(path);
    const warnings = faults.map((fault) => faultLine(fault, cwd));
    if (!existsSync(folder)) warnings.push(`There is no project here yet. The first edit or run makes ${folder}.`);
    return { status: "ok" as const, project_path: root, config_path: folder, warnings };
  },
});

export const ORIENTATION = [getHelp, setProject];
