import { inspect } from "node:util";
import { isOrchestraError } from "@orchestra/core";
import { FaultsError } from "@orchestra/core/node";
import { counted } from "@orchestra/core/report";
import { CommanderError } from "commander";
import { EXIT } from "./exit-status.ts";
import { complain, inform } from "./terminal/messages.ts";

/** Prints what stopped a command, and gives its exit status. */
export function reportError(error: unknown): number {
  if (error instanceof CommanderError) {
    complain(error.message.replace(/^error: /, ""));
    if (error.code === "commander.unknownCommand") inform("To list the commands, put --help in its place.");
    return EXIT.badUsage;
  }
  if (error instanceof FaultsError) {
    inform(`${error.message}\n`);
    complain(`${counted(error.faults.length, "fault")}. Nothing was run.`);
    return EXIT.badUsage;
  }
  // Ctrl-C came before anything had begun.
  if (error instanceof Error && error.name === "AbortError") return EXIT.interrupted;
  if (!isOrchestraError(error)) {
    complain(inspect(error));
    return EXIT.failed;
  }
  complain(error.message);
  return error.code === "storage" ? EXIT.failed : EXIT.badUsage;
}
