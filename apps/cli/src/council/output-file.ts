import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { OrchestraError, stringifyJson } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import { complain, note, printJson } from "../terminal/messages.ts";

/** Found out before the models are paid, not after. */
export function requireWritable(path: string): void {
  try {
    // It may be a pipe: see `forgetPipe`, which a bigint stat does not need.
    const existing = statSync(resolve(path), { throwIfNoEntry: false, bigint: true });
    if (existing?.isDirectory() || path.endsWith("/")) throw new Error("it is a folder");
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (cause) {
    const why = (cause as NodeJS.ErrnoException).code === "ENOENT" ? "its folder does not exist" : messageOf(cause);
    throw new OrchestraError("invalid_input", `${path} cannot be written: ${why}. Give --output another path.`);
  }
}

/** Whether it was written. If not, the result goes to standard output, so that it is not lost. */
export function writeOutput(path: string, document: object): boolean {
  try {
    writeFileSync(path, `${stringifyJson(document, 2)}\n`);
    note(`The result is in ${path}`);
    return true;
  } catch (error) {
    complain(`${path} cannot be written, so the result is printed: ${messageOf(error)}`);
    printJson(document);
    return false;
  }
}
