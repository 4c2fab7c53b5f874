import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  McpServer,
  type RequestId,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { isOrchestraError, OrchestraError } from "@orchestra/core";
import type { Project, ProjectOptions } from "@orchestra/project";
import type { Caller } from "@orchestra/server";
import manifest from "../../package.json" with { type: "json" };
import type { Calls } from "../calls.ts";
import type { Session } from "../session.ts";
import { type Call, EFFECTS, type Tool } from "../tool.ts";
import { TOOLS } from "../tools/all.ts";
import { INSTRUCTIONS } from "../tools/help.ts";
import { serveResources } from "../tools/resources.ts";

export interface McpOptions extends Pick<ProjectOptions, "cwd" | "env" | "loadLocal"> {
  /** Leaves out the tools that write files or run new code. */
  readonly readOnly?: boolean;
  /** Hears of what is no fault of the client's. */
  readonly onError?: (error: unknown) => void;
}

/** What a transport gives the server of one client. */
export interface Connection {
  readonly session: Session;
  readonly calls: Calls;
  /** Who sent a request over HTTP. Without it, the client started this process, and is trusted. */
  readonly callerOf?: (context: ServerContext) => Caller;
  /** A request that was cancelled gets no answer. */
  readonly onCancelled?: (id: RequestId) => void;
}

const NO_CHANGES = { listChanged: false };

export function createServer(options: McpOptions, connection: Connection): McpServer {
  const { session, calls, callerOf, onCancelled } = connection;
  const server = new McpServer(
    { name: "orchestra", title: "Orchestra", version: manifest.version },
    { instructions: INSTRUCTIONS, capabilities: { tools: NO_CHANGES } },
  );
  const tools = TOOLS.filter(({ effect }) => !(options.readOnly && EFFECTS[effect].guarded));

  const callOf = (context: ServerContext, signal: AbortSignal): Call => {
    const envelope: Record<string, ClientCapabilities | undefined> = { ...context.mcpReq.envelope };
    const declared = envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.server.getClientCapabilities();
    const { elicitation } = declared ?? {};
    let project: Project | undefined;
    return {
      // A broken config.yaml must not keep a client from get_help or set_project.
      get project(): Project {
        project ??= session.open();
        return project;
      },
      session,
      signal,
      request: context.mcpReq,
      isTrusted: !options.readOnly && (callerOf?.(context).hasToken ?? true),
      canAsk: elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined),
      tools,
    };
  };

  for (const tool of tools) {
    const { name, title, description, effect, input, output } = tool;
    const config = { title, description, inputSchema: input, outputSchema: output, annotations: EFFECTS[effect].hints };
    server.registerTool(name, config, async (args, context) => {
      const { id, signal: cancelled } = context.mcpReq;
      try {
        const signals = callerOf ? [cancelled, callerOf(context).signal] : [cancelled];
        return await calls.track(signals, async (signal) => permitted(tool, args, callOf(context, signal)));
      } catch (error) {
        if (!isOrchestraError(error)) options.onError?.(error);
        throw error;
      } finally {
        if (cancelled.aborted) onCancelled?.(id);
      }
    });
  }
  serveResources(server.server, session, calls);
  return server;
}

function permitted(tool: Tool, args: unknown, call: Call): ReturnType<Tool["call"]> {
  if (call.isTrusted || !EFFECTS[tool.effect].guarded) return tool.call(args, call);
  const remedy =
    'Have the client send the header "Authorization: Bearer TOKEN", with the token that the server was given or printed.';
  throw new OrchestraError(
    "authentication",
    `${tool.name} writes files or runs new code, so it needs the token. ${remedy}`,
  );
}
