import { basename } from "node:path";
import type { Fault, JsonSchema } from "@orchestra/core";
import { isRecord, TOOL_NAME, type Toolbox, toolNameOf } from "@orchestra/core/internal";
import { suggest } from "@orchestra/core/report";
import * as z from "zod";
import type { Project } from "../config/project.ts";
import type { Protocol } from "../dialect/dialect.ts";
import { summaryOf } from "../scripts/describe.ts";
import { findScript } from "../scripts/find-script.ts";
import { type FoundScript, isPrimitive, protocolOf, SCRIPT_EXTENSION } from "../scripts/search.ts";
import { readFields } from "../yaml/fields.ts";
import { compileOutputSchema } from "../yaml/json-schema.ts";
import type { YamlLocation } from "../yaml/location.ts";
import { readLaterAs, scriptName } from "../yaml/mentions.ts";
import { listOf, map, name, seconds, text, toMs, wholeNumber } from "../yaml/values.ts";
import { mcpToolbox } from "./mcp-toolbox.ts";
import { scriptToolbox } from "./script-toolbox.ts";
import { readServer } from "./server-config.ts";
import { variableProblem } from "./server-variables.ts";

const SERVER = z.object({ server: name, allow: listOf(name) });

const SCRIPT = z.object({
  script: scriptName,
  name,
  description: text,
  input_schema: map,
  parameters: map,
  env: listOf(text),
  watch: listOf(text),
  timeout_seconds: seconds,
});

const TOOL = z.union([name, readLaterAs(SCRIPT, map.clone())], "write a server's name, or a map with server or script");

/** The keys of a model agent that concern tools. */
export const TOOL_USE = {
  tools: z
    .union([z.array(TOOL), TOOL], "write a list of servers' names, or of maps with server or script")
    .describe("MCP servers from config.yaml, and scripts, that the model may call."),
  max_steps: wholeNumber(1).describe("The most turns of a model with tools, its answer included. Default: 10."),
  max_tool_result_kb: wholeNumber(1).describe("A tool's result is cut at this size, with a warning. Default: 32."),
};

type Context = { readonly project: Project; readonly faults: Fault[] };

/** What `tools:` names. It reports every fault, and starts nothing. */
export async function readTools(
  context: Context,
  written: unknown,
  location: YamlLocation,
  protocol?: Protocol,
): Promise<Toolbox[]> {
  const entries = Array.isArray(written) ? written.map((entry, at) => [entry, location.at(at)]) : [[written, location]];
  const toolboxes: Toolbox[] = [];
  for (const [entry, at] of entries as [unknown, YamlLocation][]) {
    const isScript = isRecord(entry) && "script" in entry;
    const toolbox = isScript
      ? await readScript(context.project, entry, at, protocol)
      : readServerUse(context, entry, at);
    if (toolboxes.some((earlier) => earlier.name === toolbox?.name)) {
      at.error(`"${toolbox?.name}" is among the tools twice`, isScript ? "give this one another name" : "keep one");
    } else if (toolbox) {
      toolboxes.push(toolbox);
    }
  }
  return toolboxes;
}

function readServerUse({ project, faults }: Context, entry: unknown, location: YamlLocation): Toolbox | undefined {
  const rules = { subject: "an entry of tools", unknownKey: "error" } as const;
  const { server: named, allow } = isRecord(entry)
    ? readFields(SERVER, entry, location, rules)
    : { server: location.nameOf(entry) };
  if (named === undefined) return location.error("an entry of tools names no server or script", "add server or script");
  // Taken for absent, it would allow everything.
  if (isRecord(entry) && "allow" in entry && !allow?.length) {
    return location.at("allow").error("allow names no tool", "name some, or remove the key to allow all", "key");
  }
  const { mcpServers } = project.settings;
  const found = mcpServers.get(named);
  if (!found) {
    let remedy = mcpServers.size > 0 ? suggest(named, [...mcpServers.keys()]) : "add it to mcp_servers in config.yaml";
    if (SCRIPT_EXTENSION.test(named)) remedy = `for a script, write "script: ${named}"`;
    return (isRecord(entry) ? location.at("server") : location).error(
      `the MCP server "${named}" does not exist`,
      remedy,
    );
  }
  const server = readServer(project, named, { ...found, location: found.location.into(faults) });
  const problem = server && variableProblem(project, server);
  if (problem) server.location.warn(problem.reason, problem.remedy);
  return server && mcpToolbox(project, server, allow);
}

async function readScript(
  project: Project,
  entry: object,
  location: YamlLocation,
  chosen?: Protocol,
): Promise<Toolbox | undefined> {
  const fields = readFields(SCRIPT, entry, location, { subject: "a script among tools", unknownKey: "error" });
  const { script: written, parameters = {}, env, watch } = fields;
  if (written === undefined) return location.at("script").error("script names nothing", "write a file's name", "key");
  const found = findScript(project, written, location.at("script"));
  if (!found) return undefined;
  const own = describe(found, parameters);
  const { name = own.name, description = own.description, input_schema: schema = own.schema } = fields;
  if (!name || !TOOL_NAME.test(name)) {
    const remedy = "give it a name of up to 64 letters, digits, _ and -, which starts with a letter";
    return location.at(name ? "name" : "script").error("this tool has no name that a model can call", remedy);
  }
  if (!description) location.at("script").warn(`the tool "${name}" has no description`, "tell the model what it does");

  // A script may have parameters that were never meant for the model.
  const inputSchema: JsonSchema = { type: "object", additionalProperties: false, ...schema };
  const at = location.at("input_schema");
  if (inputSchema.type !== "object") return at.error("a tool's arguments are an object", "write type: object");
  const input = await compileOutputSchema(inputSchema, {
    error: (message, remedy) => at.error(message.replace("output_schema", "input_schema"), remedy),
  });
  const protocol = chosen ?? protocolOf(project, found, location.file.dialect);
  const script = { written, found, protocol, parameters, env, watch, timeoutMs: toMs(fields.timeout_seconds) };
  return input && scriptToolbox(project, { name, description, inputSchema, input, script });
}

/** What a script says of itself. Only a built-in primitive knows its parameters. */
function describe(found: FoundScript, fixed: object): { name?: string; description: string; schema?: JsonSchema } {
  const nameOf = (path: string): string => toolNameOf(basename(path).replace(SCRIPT_EXTENSION, ""));
  if (typeof found === "string") return { name: nameOf(found), description: summaryOf(found) };
  if (!isPrimitive(found)) return { description: "" };
  const { properties = {} } = z.toJSONSchema(found.parameters, { io: "input", unrepresentable: "any" });
  // The one alias among their parameters would get round a path that is fixed.
  const open = Object.entries(properties).filter(([key]) => !(key in fixed) && key !== "filepath");
  return { name: nameOf(found.path), description: found.description, schema: { properties: Object.fromEntries(open) } };
}
