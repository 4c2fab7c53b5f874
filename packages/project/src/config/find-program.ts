import { resolve } from "node:path";
import which from "which";
import type { Environment } from "./layers.ts";

/** The path of an executable file, given as a path or as a name on `PATH`. */
export function findProgram({ cwd, env }: { cwd: string; env: Environment }, program: string): string | undefined {
  // An empty `path` would mean this process's own.
  if (!/[\\/]/.test(program) && !env.PATH) return undefined;
  const found = which.sync(/[\\/]/.test(program) ? resolve(cwd, program) : program, { path: env.PATH, nothrow: true });
  return found ? resolve(cwd, found) : undefined;
}
