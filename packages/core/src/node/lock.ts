import { readFileSync, rmSync, statSync, utimes, writeFileSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { OrchestraError } from "../errors/error.ts";

// Lock packages find a dead holder only by the lock's age, so a run that was just killed could not be resumed.

const HEARTBEAT_MS = 5000;
/** A holder on another machine is dead once it has been silent for this long. */
const SILENCE_MS = 20_000;

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** A dead holder's file stays, and the next one takes the next name: removing it could remove a rival's. */
const fileFor = (path: string, generation: number): string => `${path}.lock${generation ? `.${generation}` : ""}`;

const thisProcess = (): string => [process.pid, Math.round(performance.timeOrigin), hostname()].join(" ");

function isAlive(holder: string, touchedAt: number): boolean {
  const [pid, startedAt, host] = holder.split(" ");
  if (host !== hostname()) return Date.now() - touchedAt < SILENCE_MS;
  // Process ids are used again, after a restart and in containers.
  if (Number(pid) === process.pid) return holder === thisProcess();
  if (Number(startedAt) < Date.now() - uptime() * 1000) return false;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** The first lock file that is free or has a living holder. */
function findLockFile(path: string): { file: string; pid?: string } {
  for (let generation = 0; ; generation++) {
    const file = fileFor(path, generation);
    try {
      const holder = readFileSync(file, "utf8");
      if (isAlive(holder, statSync(file).mtimeMs)) return { file, pid: holder.split(" ", 1).join() };
      // A holder that let go and left while we looked was not dead.
      if (readFileSync(file, "utf8") !== holder) generation--;
    } catch (error) {
      if (codeOf(error) === "ENOENT") return { file };
      throw error;
    }
  }
}

export function isLocked(path: string): boolean {
  return findLockFile(path).pid !== undefined;
}

/** Takes the lock on a path, or throws if a living process has it. Returns a function that releases it. */
export function lock(path: string): () => void {
  const { file, pid } = findLockFile(path);
  if (pid !== undefined) {
    const remedy = `Wait for it to end. If that process is no run, delete ${file}`;
    throw new OrchestraError("in_use", `This run is already going, in process ${pid}. ${remedy}.`);
  }
  try {
    writeFileSync(file, thisProcess(), { flag: "wx" });
  } catch (error) {
    if (codeOf(error) === "EEXIST") return lock(path);
    // A full disk leaves an empty file.
    if (codeOf(error) === "ENOSPC") rmSync(file, { force: true });
    throw error;
  }
  const heartbeat = setInterval(() => utimes(file, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    rmSync(file, { force: true });
  };
}
