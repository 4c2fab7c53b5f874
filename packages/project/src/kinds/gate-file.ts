import { dirname, resolve } from "node:path";
import type { Gate } from "@orchestra/core";
import { faultOfGate, whyTooNew } from "@orchestra/core/internal";
import { isFile, readText } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import type { YamlLocation } from "../yaml/location.ts";

const GATE_SIZE = { mb: 1 };
const RESTORE = "restore the file, or run orchestra tune again";

/** A gate's file is named from the folder of the ensemble's. */
export const gatePath = (ensemblePath: string, written: string): string =>
  resolve(dirname(ensemblePath), written.replaceAll("\\", "/"));

/** Reads the gate that is named at `location`, or reports there why it cannot. */
export function readGate(written: string, location: YamlLocation): Gate | undefined {
  const path = gatePath(location.file.path, written);
  const subject = `the gate "${written}"`;
  if (!isFile(path))
    return location.error(`${subject} is not in this ensemble's folder`, "copy it here, or run orchestra tune again");
  let content: unknown;
  try {
    content = JSON.parse(readText(path, GATE_SIZE));
  } catch (error) {
    // A syntax error quotes the file, which may be any file that an ensemble names.
    const reason = error instanceof SyntaxError ? "it is not JSON" : messageOf(error).replace(/\. .*$/, "");
    return location.error(`${subject} cannot be read: ${reason}`, RESTORE);
  }
  const fault = faultOfGate(content);
  if (!fault) return content as Gate;
  return location.error(`${subject} ${fault}`, whyTooNew(content, "gate") ? "upgrade Orchestra" : RESTORE);
}
