import type { Fault } from "@orchestra/core";
import { MAX_FAULTS } from "@orchestra/core/internal";
import { inOrder, isError } from "@orchestra/core/internal/node";
import { FaultsError } from "@orchestra/core/node";

/** A reader reports a row with an error, and leaves it out. Of warnings with one remedy, only the first is kept. */
export type Report = (line: number, message: string, remedy: string, severity?: "error" | "warning") => void;

export interface FaultList {
  readonly report: Report;
  /** Throws one error with every fault, if there is any. Otherwise gives the warnings. */
  conclude(): Fault[];
}

export function faultList(file: string, cwd: string): FaultList {
  const faults: Fault[] = [];
  const warned = new Set<string>();
  const conclude = (): Fault[] => {
    if (faults.some(isError)) throw new FaultsError("invalid_input", inOrder(faults.filter(isError)), cwd);
    return inOrder(faults);
  };
  const report: Report = (line, message, remedy, severity = "error") => {
    if (severity === "warning" && warned.size === warned.add(remedy).size) return;
    if (faults.push({ severity, file, line, column: 1, message, remedy }) - warned.size > MAX_FAULTS) conclude();
  };
  return { report, conclude };
}
