import { open, readFile } from "node:fs/promises";
import { extname, resolve } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { isFile, isFolder } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import type { Command } from "../process/spawn-piped.ts";
import { nodeFlags } from "./node-flags.ts";

/** The path of a file, or inline shell. */
export type ScriptSource = string | { readonly shell: string };

/** Chooses what to start for a script. A relative path is taken from `cwd`. */
export async function scriptCommand(source: ScriptSource, cwd: string): Promise<Command> {
  if (!isFolder(cwd)) {
    throw failure(`There is no folder at ${cwd} to run the script in. Create it, or correct cwd.`);
  }
  if (typeof source !== "string") {
    return { program: "bash", args: ["--norc", "-euo", "pipefail", "-c", source.shell], cwd };
  }

  const path = resolve(cwd, source);
  if (!isFile(path)) {
    throw failure(`There is no script file at ${path}. Create it, or correct the path.`);
  }
  switch (extname(path).toLowerCase()) {
    case ".py":
      return { program: "python3", args: [path], cwd };
    case ".rb":
      return { program: "ruby", args: ["-Eutf-8", path], cwd };
    case ".js":
    case ".mjs":
    case ".cjs": {
      const text = await readFile(path, "utf8");
      if (text.startsWith("\uFEFF#!")) throw byteOrderMark(path);
      return { program: process.execPath, args: [...nodeFlags(path, text), path], cwd };
    }
    case ".sh":
    case ".bash":
      requireUnixText(path, await firstLine(path));
      return { program: "bash", args: ["--norc", path], cwd };
    default: {
      const line = await firstLine(path);
      if (/^\uFEFF?#!/.test(line)) requireUnixText(path, line);
      return { program: path, cwd };
    }
  }
}

/** Adds the remedy to the system's reason for not starting a command. */
export function explainStartFailure(error: unknown, { program, args }: Command): OrchestraError {
  const { code, path } = error as NodeJS.ErrnoException;
  const direct = args === undefined;
  if (path === program && code === "ENOENT") {
    return direct
      ? failure(`The interpreter on the #! line of ${program} was not found. Install it, or correct that line.`)
      : failure(`${program} was not found. Install it, or add its folder to PATH.`);
  }
  if (path === program && code === "EACCES" && direct) {
    return failure(`${program} is not executable. Run chmod +x on it, or end its name in .py, .js, .sh or .rb.`);
  }
  return failure(`The script could not be started: ${messageOf(error)}`);
}

/** Bash and the kernel take these bytes for part of a command, and their own messages do not show them. */
function requireUnixText(path: string, line: string): void {
  if (line.startsWith("\uFEFF")) throw byteOrderMark(path);
  if (line.endsWith("\r")) throw failure(`${path} has Windows (CRLF) line endings. Save it with LF endings.`);
}

async function firstLine(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read();
    return buffer.toString("utf8", 0, bytesRead).split("\n", 1).join("");
  } finally {
    await file.close();
  }
}

function byteOrderMark(path: string): OrchestraError {
  return failure(`${path} starts with a byte order mark (BOM). Save it as UTF-8 without one.`);
}

function failure(message: string): OrchestraError {
  return new OrchestraError("script_failed", message);
}
