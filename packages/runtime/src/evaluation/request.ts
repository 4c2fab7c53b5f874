import * as z from "zod";
import type { AnyEnsemble } from "../runs/controls.ts";

/** What to evaluate in a project. The options are those of `orchestra eval`. */
export interface EvaluationRequest {
  /** A name, a path, or the ensemble itself. Give this or `models`. */
  readonly ensemble?: string | AnyEnsemble;
  /** Models to compare with no ensemble: profiles, `provider:model`, or `vendor/model` at OpenRouter. */
  readonly models?: readonly string[];
  /** The path of a table, such as a CSV or JSON Lines file. */
  readonly cases: string;
  /** The column that holds the input. Default: `input`. */
  readonly column?: string;
  /** The sheet to read, if `cases` is a workbook with several. */
  readonly sheet?: string;
  /** `exact`, `contains`, `last_number`, `choice`, `field:PATH`, `pattern:EXPRESSION`, `script:PATH` or `judge:PROFILE`. */
  readonly score?: string;
  /** The agent whose value is the answer. Default: the final one. */
  readonly agent?: string;
  /** `false` leaves out the single models that the ensemble is compared with. */
  readonly baselines?: boolean;
  /** The system prompt of those models. */
  readonly baselineSystem?: string;
  /** Ensembles and models to compare with. `ensemble:NAME` and `profile:NAME` tell namesakes apart. */
  readonly against?: readonly string[];
  /** Only the first so many cases. */
  readonly limit?: number;
  /** The accuracy, from 0 to 1, below which the outcome is `failed`. */
  readonly minScore?: number;
  /**
   * An earlier evaluation to compare with, which gives the result its `change`: a file of its JSON, a run's id or
   * folder, or an ensemble's name for its latest evaluation that finished with no regression.
   */
  readonly baseline?: string;
  /** The outcome is `failed` if accuracy has fallen beyond noise since `baseline`, or such a fall could be hidden. */
  readonly failOnRegression?: boolean;
  /** A folder to find ensembles in, in place of the project's. */
  readonly configDir?: string;
  /** Runs every model agent of the named ensemble on this profile. */
  readonly profile?: string;
}

export const STORED_REQUEST = z.object({
  ensemble: z.string().optional(),
  models: z.array(z.string()).min(1).readonly().optional(),
  /** The ensemble was handed in, so its name will not load it. */
  builtInCode: z.literal(true).optional(),
  cases: z.string(),
  column: z.string().optional(),
  sheet: z.string().optional(),
  score: z.string().optional(),
  agent: z.string().optional(),
  baselines: z.boolean().optional(),
  baselineSystem: z.string().optional(),
  against: z.array(z.string()).readonly().optional(),
  limit: z.number().int().positive().optional(),
  minScore: z.number().min(0).max(1).optional(),
  baseline: z.string().min(1).optional(),
  failOnRegression: z.boolean().optional(),
  configDir: z.string().optional(),
  profile: z.string().optional(),
});

/** A request as a run stores it, with its paths starting at the project's root. */
export type StoredRequest = z.output<typeof STORED_REQUEST>;

/** Why these settings do not go together. */
export function conflictIn(request: EvaluationRequest): string | undefined {
  const { ensemble, models, baseline, failOnRegression, minScore, agent, profile } = request;
  if (failOnRegression && baseline === undefined) {
    return "--fail-on-regression needs an earlier evaluation to compare with. Name one with --baseline.";
  }
  if (!models) return ensemble === undefined ? "Name an ensemble to evaluate, or models with --models." : undefined;
  if (ensemble !== undefined) return "--models takes the place of an ensemble. To add a model to one, use --against.";
  if ((agent ?? profile) !== undefined) return "--agent and --profile need an ensemble, and --models has none.";
  if (models.length > 1 && (failOnRegression || minScore !== undefined)) {
    return "--min-score and --fail-on-regression judge one model. Give it to --models, and the others to --against.";
  }
  return undefined;
}
