import { INTERRUPTED } from "./terminal/interrupts.ts";

export const EXIT = {
  /** Every final agent has a whole result. */
  ok: 0,
  /** A final agent has none, a gate failed, or anything failed under `--strict`. */
  failed: 1,
  /** Bad usage, configuration or ensemble. Nothing ran. */
  badUsage: 2,
  /** Out of budget or waiting for a person. `resume` goes on. */
  stopped: 3,
  /** There is an answer, but it is partial. */
  partial: 4,
  interrupted: INTERRUPTED,
} as const;
