import type { Work } from "@orchestra/core/extend";
import type { Toolbox } from "@orchestra/core/internal";
import { findProgram } from "../config/find-program.ts";
import type { Project } from "../config/project.ts";
import type { Problem } from "../profiles/keys.ts";
import type { McpToolbox } from "./mcp-toolbox.ts";
import type { McpServer } from "./server-config.ts";
import { commandOf, filledIn, variableProblem } from "./server-variables.ts";

type WorkWithServers = Work & { readonly servers?: readonly McpServer[] };

/** Notes which MCP servers an agent needs, so that they can be checked before a run. */
export function needingServers(work: Work, toolboxes: readonly (Toolbox & Partial<McpToolbox>)[]): WorkWithServers {
  return { ...work, servers: toolboxes.flatMap(({ server }) => server ?? []) };
}

/** What the agent's MCP servers lack, as far as that shows without starting or contacting them. */
export function serverProblemsOf(project: Project, { servers = [] }: WorkWithServers): Problem[] {
  return servers.flatMap((server) => variableProblem(project, server) ?? missingProgram(project, server) ?? []);
}

function missingProgram(project: Project, { name, address }: McpServer): Problem | undefined {
  const filled = filledIn(project, address);
  if ("url" in address || "url" in filled) return undefined;
  const { program, cwd, env } = commandOf(project, filled);
  if (findProgram({ cwd, env }, program)) return undefined;
  return {
    reason: `the MCP server "${name}" needs the program ${address.command}, which was not found`,
    remedy: "correct its command in config.yaml, or install the program",
  };
}
