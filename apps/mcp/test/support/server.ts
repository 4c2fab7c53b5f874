import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PassThrough } from "node:stream";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { serveHttp, serveStreams } from "../../src/index.ts";

/** A new project folder and home. A path that starts with `~/` is in the home. */
export function scratchProject(files = {}) {
  const base = realpathSync(mkdtempSync(join(process.env.HOME, "project-")));
  const [root, home] = [join(base, "project"), join(base, "home")];
  const path = (name) => (name.startsWith("~/") ? join(home, name.slice(2)) : join(root, name));
  const write = (more) => {
    for (const [name, content] of Object.entries(more)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
    }
  };
  mkdirSync(root);
  write(files);
  return { root, home, path, write, read: (name) => readFileSync(path(name), "utf8") };
}

const optionsFor = ({ root, home }) => ({
  cwd: root,
  // Nothing listens on port 9, so a test that names no server cannot reach one on this machine.
  env: { PATH: process.env.PATH, HOME: home, OLLAMA_HOST: "127.0.0.1:9", ORCHESTRA_KEYCHAIN: "off" },
  loadLocal: () => import("@orchestra/local"),
});

/** A client's transport to a new server in this process, which closes with it. */
export function overStreams(project, options = {}) {
  const [toServer, toClient] = [new PassThrough(), new PassThrough()];
  const server = serveStreams(toServer, toClient, { ...optionsFor(project), ...options });
  // Both ends send a line of JSON for each message, and only the server's transport takes streams.
  const transport = new StdioServerTransport(toClient, toServer);
  const close = transport.close.bind(transport);
  return Object.assign(transport, { close: () => server.close().then(close) });
}

/** A server in this process, on a free port of loopback. */
export async function httpServer(project, options = {}) {
  const token = "a-token-for-the-tests-alone";
  return { ...(await serveHttp({ port: 0, token, ...optionsFor(project), ...options })), token };
}
