import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { OrchestraError, parseJson } from "@orchestra/core";
import { whyTooNew } from "@orchestra/core/internal";
import { describeIssues, isFile, isFolder, readText } from "@orchestra/core/internal/node";
import { shownPath } from "@orchestra/core/node";
import { messageOf } from "@orchestra/core/report";
import type { ComparableEvaluation } from "@orchestra/eval";
import type { Project } from "@orchestra/project";
import { EVALUATION_FILE, RECORD_SIZE } from "@orchestra/store/internal";
import * as z from "zod";
import { findEvaluations } from "./stored-evaluations.ts";

const RESULT = z.object({
  status: z.enum(["correct", "wrong", "failed", "unscored", "unfinished"]),
  answer: z.unknown().optional(),
  picked: z.string().optional(),
});

const CASE = z.object({
  id: z.union([z.string(), z.number()]),
  input: z.unknown(),
  expected: z.unknown(),
  digest: z.string().optional(),
  results: z.array(RESULT),
});

const DOCUMENT = z
  .object({
    status: z.enum(["completed", "unscored", "stopped", "cancelled"]),
    run_id: z.string().optional(),
    score: z.object({ method: z.string(), digest: z.string().optional() }),
    systems: z.array(z.object({ name: z.string(), model: z.string().optional() })).min(1),
    cases: z.array(CASE),
    change: z.object({ verdict: z.string() }).optional(),
  })
  .refine(({ systems, cases }) => cases.every(({ results }) => results.length === systems.length), {
    error: "a case does not have one result for each system",
  });

/** An earlier evaluation, and the file that holds it. */
export interface Baseline {
  readonly path: string;
  readonly evaluation: ComparableEvaluation;
}

const refuse = (message: string): OrchestraError => new OrchestraError("invalid_input", message);

/** Whether `--fail-on-regression` fails on this change. */
export const isRegression = (change?: { readonly verdict: string }): boolean =>
  change?.verdict === "worse" || change?.verdict === "unclear";

/**
 * Reads the evaluation that a file, a run's folder, a run's id or an ensemble's name stands for. `resumed` has the
 * folders of the runs that are being continued, which cannot be their own baseline.
 */
export function openBaseline(project: Project, reference: string, resumed: readonly string[] = []): Baseline {
  const given = resolve(project.cwd, reference);
  const file = isFolder(given) ? join(given, EVALUATION_FILE) : given;
  // The `latest` link will have moved by the time that this evaluation is resumed.
  if (existsSync(file)) return readBaseline(project, isFile(file) ? realpathSync(file) : file);
  if (/\.json$/i.test(reference)) throw refuse(`The baseline ${reference} does not exist. Check the path.`);

  const runs = findEvaluations(project, reference).filter(({ folder }) => !resumed.includes(folder));
  for (const { stamp, folder } of runs) {
    const path = join(folder, EVALUATION_FILE);
    const baseline = isFile(path) ? readBaseline(project, path) : undefined;
    // Otherwise a gate that failed would pass when it is run again, against its own loss.
    const isSound = baseline?.evaluation.status === "completed" && !isRegression(baseline.evaluation.change);
    if (baseline && (isSound || reference.includes(stamp))) return baseline;
  }
  const which = runs.length > 0 ? "that finished with no regression" : "to compare with";
  throw refuse(`"${reference}" has no evaluation ${which}. Make one by running eval without --baseline.`);
}

function readBaseline({ cwd }: Project, path: string): Baseline & { evaluation: z.output<typeof DOCUMENT> } {
  const text = readText(path, RECORD_SIZE);
  const notOne = (why: string): OrchestraError =>
    refuse(
      `The baseline ${shownPath(path, cwd)} is not an evaluation (${why.slice(0, 200)}). ` +
        "Give an evaluation.json, or what eval prints with --output-format json.",
    );
  let content: unknown;
  try {
    content = parseJson(text);
  } catch (error) {
    throw notOne(text.trim() ? messageOf(error) : "it is empty");
  }
  const tooNew = whyTooNew(content, "evaluation");
  if (tooNew) throw refuse(`The baseline ${shownPath(path, cwd)} ${tooNew}. Upgrade Orchestra.`);
  const { data, error } = DOCUMENT.safeParse(content);
  if (error) throw notOne(describeIssues(error));
  return { path, evaluation: data };
}
