import type { Model, ModelChoice, Row } from "@orchestra/core";
import * as z from "zod";

/** One input to tune on. */
export interface TuningCase<Input = unknown> {
  /** What the ensemble is given. */
  readonly input: Input;
  /** The answer that the tuned agent should give. Give it for every case, or for none. */
  readonly expected?: unknown;
  /** What messages call it. Default: its position, from 1. */
  readonly id?: string | number;
  /** What prompts and conditions read as `row`. */
  readonly row?: Row;
}

/** What to tune an ensemble on, and for. These are the options of `orchestra tune`, and every figure is a share. */
export interface TuningRequest<Input = unknown> {
  /** The path of a table, or the cases themselves. */
  readonly cases: string | readonly TuningCase<Input>[];
  /** The table's column that holds the input. */
  readonly column?: string;
  /** The sheet to read, of a workbook with several. */
  readonly sheet?: string;
  /** Profiles, or `provider:model`. An ensemble that is built in code takes models themselves too. */
  readonly models: readonly (string | Model | ModelChoice)[];
  /** The model agent to tune. Default: the final one. */
  readonly agent?: string;
  /** How answers are compared and marked, as for an evaluation. Default: `exact`. */
  readonly score?: string;
  /** With expected answers: the most accuracy to give up against the best single model. Default: 0.01. */
  readonly tolerance?: number;
  /** With expected answers: look for the most accurate ensemble that costs no more than the best single model. */
  readonly maximize?: "accuracy";
  /** The name of the model to agree with. Default: the agent's own. Expected answers are then not used. */
  readonly reference?: string;
  /** The share of inputs on which to give the reference's answer. Default: 0.95. Expected answers are then not used. */
  readonly agreement?: number;
  /** Only the first so many cases. */
  readonly limit?: number;
  /** The YAML file to write the tuned ensemble to. The ensemble must come from a file. */
  readonly output?: string;
  /** A folder to find the ensemble in, in place of the project's. */
  readonly configDir?: string;
}

const TOLERANCE = "give a share from 0 to 0.5, where one point of accuracy is 0.01";
const AGREEMENT = "give a share from 0.5 to below 1, such as 0.95";

export const STORED_REQUEST = z.object({
  ensemble: z.string(),
  /** The ensemble or the cases were handed in, so only code can load them again. */
  builtInCode: z.literal(true).optional(),
  cases: z.string().optional(),
  column: z.string().optional(),
  sheet: z.string().optional(),
  models: z.array(z.string()).readonly(),
  agent: z.string().optional(),
  score: z.string().optional(),
  tolerance: z.number().min(0, TOLERANCE).max(0.5, TOLERANCE).optional(),
  maximize: z.literal("accuracy").optional(),
  reference: z.string().optional(),
  agreement: z.number().min(0.5, AGREEMENT).lt(1, AGREEMENT).optional(),
  limit: z.number().int().positive().optional(),
  output: z.string().optional(),
  configDir: z.string().optional(),
});

/** A request as a run stores it, with its paths starting at the project's root. */
export type StoredRequest = z.output<typeof STORED_REQUEST>;
