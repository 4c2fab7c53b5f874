import * as z from "zod";
import type { AnyEnsemble } from "../runs/controls.ts";

/** What to evaluate in a project. The options are those of `orchestra eval`. */
export interface EvaluationRequest {
  /** A name, a path, or the ensemble itself. */
  readonly ensemble: string | AnyEnsemble;
  /** The path of a JSON Lines or CSV file. */
  readonly cases: string;
  /** `exact`, `contains`, `last_number`, `choice`, `field:PATH`, `pattern:EXPRESSION`, `script:PATH` or `judge:PROFILE`. */
  readonly score?: string;
  /** The agent whose value is the answer. Default: the final one. */
  readonly agent?: string;
  /** `false` leaves out the single models that the ensemble is compared with. */
  readonly baselines?: boolean;
  /** The system prompt of those models. */
  readonly baselineSystem?: string;
  /** Ensembles and profiles to compare with. `ensemble:NAME` and `profile:NAME` tell namesakes apart. */
  readonly against?: readonly string[];
  /** Only the first so many cases. */
  readonly limit?: number;
  /** The accuracy, from 0 to 1, below which the outcome is `failed`. */
  readonly minScore?: number;
  /** A folder to find ensembles in, in place of the project's. */
  readonly configDir?: string;
  /** Runs every model agent of the named ensemble on this profile. */
  readonly profile?: string;
}

export const STORED_REQUEST = z.object({
  ensemble: z.string(),
  /** The ensemble was handed in, so its name will not load it. */
  builtInCode: z.literal(true).optional(),
  cases: z.string(),
  score: z.string().optional(),
  agent: z.string().optional(),
  baselines: z.boolean().optional(),
  baselineSystem: z.string().optional(),
  against: z.array(z.string()).readonly().optional(),
  limit: z.number().int().positive().optional(),
  minScore: z.number().min(0).max(1).optional(),
  configDir: z.string().optional(),
  profile: z.string().optional(),
});

/** A request as a run stores it, with its paths starting at the project's root. */
export type StoredRequest = z.output<typeof STORED_REQUEST>;
