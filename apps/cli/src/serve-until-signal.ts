import { once } from "node:events";
import { inspect } from "node:util";
import type { Listening, ListenOptions } from "@orchestra/server";
import { EXIT } from "./exit-status.ts";
import type { ServerFlags } from "./flags/server.ts";
import { whileInterruptible } from "./terminal/interrupts.ts";
import { complain, inform } from "./terminal/messages.ts";

/** Takes the token out of the environment, so that no child process inherits it. Call it once, and first. */
export function takeListenOptions(flags: ServerFlags): ListenOptions {
  const { host, port, hostAlias, allowOrigin, maxBodyMb } = flags;
  const token = flags.token ?? (process.env.ORCHESTRA_TOKEN?.trim() || undefined);
  delete process.env.ORCHESTRA_TOKEN;
  const onError = (error: unknown): void => complain(inspect(error));
  return { host, port, token, hostAliases: hostAlias, allowedOrigins: allowOrigin, maxBodyMb, onError };
}

/** Starts a server, announces it, and closes it at Ctrl-C or SIGTERM. That is how a server ends well, so it gives 0. */
export function serveUntilSignal(
  start: () => Promise<Listening>,
  announce: (server: Listening) => void,
): Promise<number> {
  return whileInterruptible(async (signal) => {
    const server = await start();
    try {
      announce(server);
      if (server.exposed) inform("Other machines can reach this server. It speaks plain HTTP, so put TLS in front.");
      if (!signal.aborted) await once(signal, "abort");
    } finally {
      await server.close();
    }
    return EXIT.ok;
  });
}
