import { type Command, Option } from "commander";

export interface TemporalFlags {
  /** `false` after `--no-temporal`. */
  readonly temporal?: string | false;
  readonly store?: string;
  readonly detach?: boolean;
}

export const storeOption = (): Option =>
  new Option("--store <folder>", "the folder that the caller and all workers share").env("ORCHESTRA_STORE");

export const temporalOption = (): Option =>
  new Option("--temporal <address>", "run on the workers of this Temporal server, such as localhost:7233");

export function withTemporalFlags(command: Command): Command {
  return command
    .addOption(temporalOption())
    .addOption(storeOption())
    .option("--detach", "leave the run to the workers, and print its id");
}
