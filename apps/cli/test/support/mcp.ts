import { spawn } from "node:child_process";
import { once } from "node:events";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { COMMAND } from "./sandbox.ts";

// Nothing listens on port 9, so a test that names no server cannot reach one on this machine.
export const placeOf = ({ root, home }, env = {}) => ({
  cwd: root,
  env: { PATH: process.env.PATH, HOME: home, OLLAMA_HOST: "127.0.0.1:9", ...env },
});

export const stdioCommand = (box, args = [], env = {}) => ({
  command: process.execPath,
  args: [...COMMAND, "mcp", "serve", ...args],
  ...placeOf(box, env),
});

/** The built CLI on a free port of loopback. `token` is the one that it printed. */
export async function httpServer(box, args = [], env = {}) {
  const command = [...COMMAND, "m", "serve", "--transport", "http", "--port", "0", ...args];
  const child = spawn(process.execPath, command, placeOf(box, env));
  const exited = once(child, "close").then(([status]) => status);
  let log = "";
  await new Promise((resolve, reject) => {
    child.stderr.setEncoding("utf8").on("data", (chunk) => {
      log += chunk;
      if (log.includes("Ctrl-C stops")) resolve();
    });
    exited.then(() => reject(new Error(log)));
  });
  const stop = () => {
    child.kill();
    return exited;
  };
  return { url: log.match(/http:\S+/)[0], token: log.match(/Bearer (\S+)/)?.[1], log: () => log, stop };
}

export const overStdio = (box, args, env) => new StdioClientTransport(stdioCommand(box, args, env));
