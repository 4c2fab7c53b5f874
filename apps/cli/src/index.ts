#!/usr/bin/env node
import { Console } from "node:console";
import module from "node:module";
import { fileURLToPath } from "node:url";
import { CommanderError } from "commander";
import { createProgram } from "./commands/program.ts";
import { EXIT } from "./exit-status.ts";
import { withTracing } from "./with-tracing.ts";

// From Node 22 on, a command's code is compiled once and kept beside the package, if that can be written.
const compiling = module as { enableCompileCache?(folder: string): unknown };
compiling.enableCompileCache?.(fileURLToPath(new URL("../node_modules/.cache/orchestra", import.meta.url)));

// Standard output is for results, whatever an SDK or a custom provider logs.
globalThis.console = new Console(process.stderr);

for (const stream of [process.stdout, process.stderr]) {
  // A reader such as `head` may leave early.
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

try {
  await withTracing(() => createProgram().parseAsync());
} catch (error) {
  const isHelp = error instanceof CommanderError && /^commander\.(help|version)/.test(error.code);
  if (isHelp) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.badUsage;
  else process.exitCode = (await import("./report-error.ts")).reportError(error);
}

// Once the output is written, nothing that ignored its signal may keep the command alive.
process.stdout.write("", () => setTimeout(() => process.exit(), 500).unref());
