import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/index.js", import.meta.url));

/**
 * Calls `use` with the built command in a throwaway project and home, and a way to read its JSON files. The command
 * prints as it does for a user. `files` go below `.orchestra/`, as JSON unless they are text.
 */
export async function inScratchProject(files, variables, use) {
  const root = mkdtempSync(join(tmpdir(), "orchestra-bench-"));
  const env = { PATH: process.env.PATH, HOME: join(root, "home"), ORCHESTRA_KEYCHAIN: "off", ...variables };
  const orchestra = async (...args) => {
    const [status] = await once(spawn(process.execPath, [CLI, ...args], { cwd: root, env, stdio: "inherit" }), "close");
    if (status !== 0) throw new Error(`orchestra ${args.slice(0, 2).join(" ")} exited with ${status}.`);
    console.log();
  };
  try {
    for (const [name, content] of Object.entries(files)) {
      const path = join(root, ".orchestra", name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
    }
    return await use(orchestra, (name) => JSON.parse(readFileSync(join(root, ".orchestra", name), "utf8")));
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
