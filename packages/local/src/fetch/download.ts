import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type { Preparation } from "@orchestra/core";
import { rootCause } from "@orchestra/core/internal";
import { type HubFile, unavailable } from "./hub.ts";

/** The network's fault, as opposed to the disk's. */
class TransferError extends Error {}

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Only a size can show that bytes are missing, and only a sum that old and new ones belong together. */
const canContinue = ({ size, sha256 }: HubFile): boolean => size !== undefined && sha256 !== undefined;

/**
 * Writes the file to `path`, and throws unless its bytes are the ones described. They gather in `part`, where a later
 * call finds them if this one is cut off.
 */
export async function download(file: HubFile, path: string, preparation: Preparation, part = path): Promise<void> {
  if (!canContinue(file)) await rm(part, { force: true });
  const isContinued = sizeOf(part) > 0;
  await downloadRest(part, file, preparation);
  const fault = await verify(part, file, preparation.signal);
  if (!fault) return rename(part, path);
  await rm(part);
  // The hub's file may have been replaced since the earlier try.
  if (isContinued) return download(file, path, preparation, part);
  throw unavailable(file.name, fault);
}

/** Resumes a broken transfer, for as long as each try gets further. */
async function downloadRest(part: string, file: HubFile, preparation: Preparation): Promise<void> {
  for (let from = sizeOf(part); file.size === undefined || from < file.size; from = sizeOf(part)) {
    try {
      return await transfer(part, from, file, preparation);
    } catch (error) {
      const kept = sizeOf(part);
      // What is kept on a full disk would only keep it full.
      if (kept === 0 || !(error instanceof TransferError)) await rm(part, { force: true });
      if (!(error instanceof TransferError) || preparation.signal.aborted) throw error;
      if (kept > from) continue;
      const more = kept > 0 && canContinue(file) ? "The download will go on from where it stopped." : undefined;
      throw unavailable(file.name, `the transfer failed (${rootCause(error)})`, error.cause, more);
    }
  }
}

async function transfer(part: string, from: number, file: HubFile, { signal, progress }: Preparation): Promise<void> {
  const fail = (cause: unknown): never => {
    throw new TransferError(undefined, { cause });
  };
  const activity = `Downloading ${file.name}`;
  progress(activity, from, file.size);
  const headers = { ...file.headers, ...(from > 0 && { range: `bytes=${from}-` }) };
  // fetch drops the token when a redirect leaves the hub.
  const { ok, status, url, body } = await fetch(file.url, { headers, signal }).catch(fail);
  if (!ok || !body) {
    await body?.cancel();
    return fail(new Error(`${new URL(url).host} answered ${status}`));
  }

  // A server that knows no ranges sends the whole file.
  const start = status === 206 ? from : 0;
  let failure: unknown;
  // It ends without an error, so that all that arrived is written first.
  async function* chunks(arriving: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let done = start;
    try {
      for await (const chunk of arriving) {
        done += chunk.length;
        progress(activity, done, file.size);
        yield chunk;
      }
    } catch (cause) {
      failure = cause;
    }
  }
  // Each byte is written at its own place, so a process that lost the lock while suspended can spoil nothing.
  await pipeline(chunks(body), createWriteStream(part, { flags: from > 0 ? "r+" : "w", start, flush: true }));
  if (failure !== undefined) fail(failure);
}

async function verify(part: string, { size, sha256 }: HubFile, signal: AbortSignal): Promise<string | undefined> {
  if (size !== undefined && sizeOf(part) !== size) return `${sizeOf(part)} bytes arrived instead of ${size}`;
  if (sha256 === undefined) return undefined;
  const hash = createHash("sha256");
  await pipeline(createReadStream(part), hash, { signal });
  return hash.digest("hex") === sha256 ? undefined : "what arrived does not match the hub's SHA-256";
}
