import { hasValue, type OutputSchema, type ToolDefinition } from "@orchestra/core";
import type { Leaf } from "@orchestra/core/extend";
import { checkAgainst, type Toolbox, toolError } from "@orchestra/core/internal";
import { asText } from "@orchestra/core/report";
import type { Project } from "../config/project.ts";
import { type ScriptAgent, scriptAgent } from "../scripts/script-agent.ts";

export interface ScriptTool extends ToolDefinition {
  readonly input: OutputSchema;
  readonly script: Omit<ScriptAgent, "fanOut" | "sibling">;
}

/** A script as a tool. The model's arguments join its `parameters`, and cannot replace those that the file gives. */
export function scriptToolbox(
  project: Project,
  { name, description, inputSchema, input, script }: ScriptTool,
): Toolbox {
  const leafFor = (given: object): Leaf =>
    scriptAgent(project, { ...script, parameters: { ...given, ...script.parameters }, fanOut: false, sibling() {} });
  return {
    name,
    identity: () => ({ script: leafFor({}).identity?.settings(), inputSchema }),
    sources: (given) => leafFor(given).identity?.sources?.() ?? [],
    tools: [{ name, description, inputSchema }],
    async call(request, context) {
      const reading = await checkAgainst(input, request.arguments);
      if ("fault" in reading) return context.call({}, () => toolError(`The arguments are not valid: ${reading.fault}`));
      const task = { name, input: "", baseInput: "", attachments: [], dependencies: new Map() };
      const ending = await leafFor(request.arguments).run(task, context);
      if (hasValue(ending)) return { text: asText(ending.value), isError: false };
      if (ending.status !== "failed") return toolError("The script gave no result.");
      if (ending.error.code === "timeout" || context.stop.reason) throw ending.error;
      return toolError(ending.error.message);
    },
  };
}
