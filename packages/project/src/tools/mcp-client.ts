import { setTimeout as sleep } from "node:timers/promises";
import {
  type CallToolResult,
  Client,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { OrchestraError, stringifyJson, type ToolDefinition, type ToolResult } from "@orchestra/core";
import { markIntegers, rootCause, toolError, unmarkIntegers } from "@orchestra/core/internal";
import { MEGABYTE } from "@orchestra/core/internal/node";
import { maskSecrets, type RunningProcess, startProcess, withheldHint } from "@orchestra/scripts/internal";
import type { Project } from "../config/project.ts";
import { processTransport } from "./process-transport.ts";
import type { McpServer } from "./server-config.ts";
import { commandOf, filledIn, secretsOf, withheldFrom } from "./server-variables.ts";

/** The longest delay that a timer takes. Deadlines are the engine's, so the SDK's own must never come first. */
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };
const CLOSE_TIMEOUT_MS = 1000;
const QUOTED_CHARACTERS = 1000;

/** One connection to a server. All that comes out of it is free of the secrets that went in. */
export class McpClient {
  readonly #client: Client;
  readonly #secrets: ReadonlyMap<string, string>;
  readonly #transport: Transport;
  readonly #process: RunningProcess | undefined;
  #overflowed = false;

  constructor(
    private readonly project: Project,
    private readonly server: McpServer,
  ) {
    const address = filledIn(project, server.address);
    this.#secrets = secretsOf(project, server.address);
    // A server over HTTP may speak only revision 2026-07-28. A program is not asked, as some exit at the question.
    const versionNegotiation = { mode: "url" in address ? "auto" : "legacy" } as const;
    // An empty logger, or the SDK would print to standard output.
    this.#client = new Client({ name: "orchestra", version: "1" }, { logger: {}, versionNegotiation });
    if ("url" in address) {
      const requestInit = { headers: address.headers };
      this.#transport = new StreamableHTTPClientTransport(new URL(address.url), { requestInit, fetch: fetchUnmarked });
      return;
    }
    this.#process = startProcess(commandOf(project, address));
    this.#transport = processTransport(this.#process, project.settings.scriptOutputMb * MEGABYTE, () => {
      this.#overflowed = true;
    });
  }

  /** Connects, and gives the server's tools. */
  async open(): Promise<ToolDefinition[]> {
    const signal = AbortSignal.timeout(Math.min(Math.ceil(this.server.startupTimeoutMs), NO_TIMEOUT.timeout));
    try {
      await this.#client.connect(this.#transport, { ...NO_TIMEOUT, signal });
      const { tools } = await this.#client.listTools(undefined, { ...NO_TIMEOUT, signal });
      const definitions = tools.map(({ name, title, description = title, inputSchema }) => ({
        name,
        description,
        inputSchema,
      }));
      return maskSecrets(definitions, this.#secrets);
    } catch (error) {
      if (!signal.aborted) throw await this.#explain(error);
      const remedy = "Check its entry in config.yaml, or raise its startup_timeout_seconds";
      throw this.#failure(`did not answer within ${this.server.startupTimeoutMs / 1000} s`, remedy);
    }
  }

  async call(name: string, given: Readonly<Record<string, unknown>>, signal: AbortSignal): Promise<ToolResult> {
    try {
      // The SDK cannot write a bigint. The transports take the marks off.
      const marked = JSON.parse(markIntegers(stringifyJson(given)));
      const result = await this.#client.callTool({ name, arguments: marked }, { ...NO_TIMEOUT, signal });
      return { text: this.#masked(textOf(result)), isError: result.isError ?? false };
    } catch (error) {
      signal.throwIfAborted();
      // The server is there, and has objected.
      if (error instanceof ProtocolError) return toolError(this.#masked(error.message));
      throw await this.#explain(error);
    }
  }

  async close(): Promise<void> {
    if (this.#transport instanceof StreamableHTTPClientTransport) {
      const closing = this.#transport.terminateSession().catch(() => {});
      await Promise.race([closing, sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
    }
    await Promise.all([this.#client.close(), this.#process?.stop()]);
  }

  async #explain(error: unknown): Promise<OrchestraError> {
    const remedy = "Check its entry in config.yaml";
    if (this.#overflowed) {
      const limit = this.project.settings.scriptOutputMb;
      return this.#failure(`sent a message of more than ${limit} MB`, "Raise limits.script_output_mb");
    }
    const isGone =
      error instanceof SdkError && [SdkErrorCode.ConnectionClosed, SdkErrorCode.NotConnected].includes(error.code);
    if (this.#process && (isGone || !this.#client.transport)) {
      await this.#process.stop();
      return this.#failure(
        error instanceof ProtocolError ? `refused: ${error.message}` : await this.#process.ended,
        remedy,
      );
    }
    const { address } = this.server;
    const { status } = error as { status?: number };
    const said = this.#masked(rootCause(error));
    const where = "url" in address ? `at ${new URL(address.url).origin} ` : "";
    const what = `${where}failed${status ? ` (HTTP ${status})` : ""}: ${said.replaceAll(/\s+/g, " ").slice(0, 300)}`;
    return this.#failure(what, status === 401 || status === 403 ? "Check its headers in config.yaml" : remedy);
  }

  #failure(what: string, remedy: string): OrchestraError {
    const stderr = this.#masked(this.#process?.stderr() ?? "")
      .trim()
      .slice(-QUOTED_CHARACTERS);
    const message = `The MCP server "${this.server.name}" ${this.#masked(what).replace(/[.\s]+$/, "")}. ${remedy}.`;
    const hint = withheldHint(stderr, withheldFrom(this.project, this.server.address));
    const parts = [message, hint, stderr && `It last wrote:\n${stderr}`];
    return new OrchestraError("connection", parts.filter(Boolean).join(" "));
  }

  #masked(text: string): string {
    return maskSecrets(text, this.#secrets);
  }
}

const fetchUnmarked = (url: string | URL, init?: RequestInit): Promise<Response> =>
  fetch(url, typeof init?.body === "string" ? { ...init, body: unmarkIntegers(init.body) } : init);

function textOf({ content = [], structuredContent }: CallToolResult): string {
  const leftOut = (what = "binary data"): string => `[Left out, as only text is passed on: ${what}]`;
  const texts = content.map((block) => {
    if (block.type === "text") return block.text;
    if (block.type === "resource_link") return `${block.name}: ${block.uri}`;
    if (block.type !== "resource") return leftOut(block.mimeType);
    return "text" in block.resource ? block.resource.text : leftOut(block.resource.uri);
  });
  return texts.length > 0 ? texts.join("\n\n") : (JSON.stringify(structuredContent, markRounded) ?? "");
}

/** The SDK has rounded such an integer, and a model would take it for another record's id. */
function markRounded(_key: string, value: unknown): unknown {
  const isRounded = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) < 1e21;
  return isRounded ? `[About ${value.toExponential(14)}: its last digits were lost]` : value;
}
