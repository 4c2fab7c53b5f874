import { OrchestraError, type ToolDefinition } from "@orchestra/core";
import type { LeafContext } from "@orchestra/core/extend";
import { type Toolbox, toolError } from "@orchestra/core/internal";
import { suggest } from "@orchestra/core/report";
import type { Project } from "../config/project.ts";
import type { McpClient } from "./mcp-client.ts";
import type { McpServer } from "./server-config.ts";
import { serverIdentity, serverSources } from "./server-sources.ts";
import { variableProblem } from "./server-variables.ts";

/** A first start through `npx` or `uvx` is a download. */
const SLOW_START_MS = 3000;

interface Connection {
  readonly client: McpClient;
  readonly tools: readonly ToolDefinition[];
}

export interface McpToolbox extends Toolbox {
  readonly server: McpServer;
}

/** A server for the length of one run. If it fails to start, all who need it get that one failure. */
class Session {
  readonly connection: Promise<Connection>;
  #client: McpClient | undefined;
  #closed = false;

  constructor(project: Project, server: McpServer, onSlowStart: () => void) {
    const timer = setTimeout(onSlowStart, SLOW_START_MS);
    this.connection = this.#connect(project, server).finally(() => clearTimeout(timer));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#client?.close();
  }

  async #connect(project: Project, server: McpServer): Promise<Connection> {
    const problem = variableProblem(project, server);
    if (problem) throw new OrchestraError("missing_key", `${problem.reason}; ${problem.remedy}`);
    const { McpClient } = await import("./mcp-client.ts");
    if (this.#closed) throw new OrchestraError("cancelled", "The run has ended.");
    this.#client = new McpClient(project, server);
    return { client: this.#client, tools: await this.#client.open() };
  }
}

/** A server's tools, or those of them that are `allowed`. It is started when a run first needs it. */
export function mcpToolbox(project: Project, server: McpServer, allowed: readonly string[] | undefined): McpToolbox {
  const { name, address, timeoutMs, maxConcurrent } = server;
  const pool = { name: `mcp ${name}`, size: maxConcurrent };

  function connect(context: LeafContext): Promise<Connection> {
    const { resources, stop } = context;
    if (stop.reason) throw stop.reason;
    const announce = (): void => {
      if (!stop.reason) context.emit({ type: "progress", activity: `Starting the MCP server ${name}` });
    };
    return stop.race(resources.get(pool.name, () => new Session(project, server, announce)).connection);
  }

  function offered(tools: readonly ToolDefinition[]): readonly ToolDefinition[] {
    const names = tools.map((tool) => tool.name);
    const absent = allowed?.find((tool) => !names.includes(tool));
    if (absent === undefined && names.length > 0) return tools.filter((tool) => allowed?.includes(tool.name) ?? true);
    const fault =
      absent === undefined ? "has no tools." : `has no tool "${absent}" to allow; ${suggest(absent, names)}`;
    throw new OrchestraError("invalid_ensemble", `The MCP server "${name}" ${fault}`);
  }

  return {
    name,
    server,
    identity: () => serverIdentity(address, allowed),
    sources: (given) => serverSources(project, address, given),
    // The start has a deadline of its own.
    tools: (context) =>
      context.call({ timeoutMs: Number.POSITIVE_INFINITY }, async () => offered((await connect(context)).tools)),
    async call(request, context) {
      if (allowed && !allowed.includes(request.name)) return toolError(`The tool "${request.name}" is not allowed.`);
      const { client } = await connect(context);
      return context.call({ pool, timeoutMs }, (stop) =>
        stop.race(client.call(request.name, request.arguments, stop.signal)),
      );
    },
  };
}
