import type { Fault } from "@orchestra/core";
import { MAX_FAULTS } from "@orchestra/core/internal";
import { inOrder } from "@orchestra/core/internal/node";
import { FaultsError } from "@orchestra/core/node";

/** A reader reports a row with an error, and leaves it out. Of warnings with one remedy, only the first is kept. */
export type Report = (line: number, message: string, remedy: string, severity?: "error" | "warning") => void;

export interface FaultList {
  readonly report: Report;
  /** Throws this fault alone, as it is the cause of any others. */
  refuse(line: number, message: string, remedy: string): never;
  /** Throws one error with every fault, if there is any. Otherwise gives the warnings. */
  conclude(): Fault[];
}

export function faultList(file: string, cwd: string): FaultList {
  // By key, as each pass over a file reports the same again.
  const [errors, warnings] = [new Map<string, Fault>(), new Map<string, Fault>()];
  const conclude = (): Fault[] => {
    if (errors.size > 0) throw new FaultsError("invalid_input", inOrder([...errors.values()]), cwd);
    return inOrder([...warnings.values()]);
  };
  return {
    conclude,
    report(line, message, remedy, severity = "error") {
      const [faults, key] = severity === "error" ? [errors, `${line} ${message}`] : [warnings, remedy];
      if (!faults.has(key)) faults.set(key, { severity, file, line, column: 1, message, remedy });
      if (errors.size > MAX_FAULTS) conclude();
    },
    refuse(line, message, remedy) {
      throw new FaultsError("invalid_input", [{ severity: "error", file, line, column: 1, message, remedy }], cwd);
    },
  };
}
