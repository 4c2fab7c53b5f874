import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import type { Socket } from "node:net";
import { inspect } from "node:util";
import { OrchestraError } from "@orchestra/core";
import { type McpOptions, serveHttp, serveStreams } from "@orchestra/mcp";
import { isLoopback, makeToken } from "@orchestra/server";
import { loadLocal } from "../current-project.ts";
import { EXIT } from "../exit-status.ts";
import { serveUntilSignal, takeListenOptions } from "../serve-until-signal.ts";
import { whileInterruptible } from "../terminal/interrupts.ts";
import { complain, inform, note } from "../terminal/messages.ts";
import type { McpFlags } from "./mcp.definition.ts";

function optionsOf({ project: cwd, readOnly }: McpFlags): McpOptions {
  if (cwd !== undefined && !(existsSync(cwd) && statSync(cwd).isDirectory())) {
    throw new OrchestraError("invalid_input", `${cwd} is not a folder. Check --project.`);
  }
  return { cwd, readOnly, loadLocal, onError: (error) => complain(inspect(error)) };
}

export function serveOverChannel(channel: Socket, flags: McpFlags): Promise<number> {
  takeListenOptions(flags);
  return whileInterruptible(async (signal) => {
    const server = serveStreams(channel, channel, optionsOf(flags));
    await Promise.race([server.abandoned, once(signal, "abort")]);
    await server.close();
    await new Promise<void>((resolve) => channel.end(resolve));
    return EXIT.ok;
  }).finally(() => channel.destroy());
}

export function serveOverHttp(flags: McpFlags): Promise<number> {
  const listening = takeListenOptions(flags);
  // A server that other machines can reach starts only with a token that the user chose.
  const isPrivate = isLoopback(flags.host.toLowerCase()) && !flags.hostAlias;
  const made = listening.token === undefined && isPrivate && !flags.readOnly ? makeToken() : undefined;
  return serveUntilSignal(
    () => serveHttp({ ...listening, ...optionsOf(flags), token: listening.token ?? made }),
    ({ url }) => {
      inform(`Serving MCP at ${url}`);
      if (made) inform(`Tools that write or run new code need this header:\n  Authorization: Bearer ${made}`);
      note(made ? "Set ORCHESTRA_TOKEN to keep one token across restarts. Ctrl-C stops." : "Ctrl-C stops.");
    },
  );
}
