import { faultLine } from "@orchestra/core/node";
import type { RunRecord } from "@orchestra/core/report";
import { type Invocation, openResumable, openRun, type Resumable, type RunControls, resume } from "@orchestra/runtime";
import * as z from "zod";
import type { Asking, Call } from "../tool.ts";
import { reportProgress } from "./progress.ts";
import { askerFor, askingFor, type Reentry, reentryOf } from "./questions.ts";
import { type RunReport, reportOf } from "./report.ts";

export const CAPS = {
  max_cost: z
    .number()
    .min(0)
    .optional()
    .describe(
      "US dollars that the run never passes, in place of the ensemble's own cap. It stops there, and can be resumed.",
    ),
  max_tokens_total: z.int().min(0).optional().describe("The same cap in tokens, sent and received."),
};

export const REUSE = z
  .boolean()
  .optional()
  .describe("Takes the models' answers that the project has stored, at no cost, and stores new ones. Default: false.");

export const ANSWERS = z
  .record(z.string(), z.union([z.string(), z.boolean(), z.number(), z.null()]))
  .optional()
  .describe("The user's answers to the ensemble's questions, by the name of the agent that asks. Never make one up.");

type Limits = z.output<z.ZodObject<typeof CAPS & { answers: typeof ANSWERS }>>;

type Start = (controls: RunControls) => Invocation | Promise<Invocation>;

/** What the user has just replied beats an argument, which must have been unfit if they were asked. */
function answersOf({ answers = {} }: Limits, reentry?: Reentry): Record<string, string> {
  const asked = new Set(reentry?.replies.map(({ agent }) => agent));
  const given = Object.entries(answers).filter(([agent, answer]) => answer !== null && !asked.has(agent));
  return Object.fromEntries(given.map(([agent, answer]) => [agent, String(answer)]));
}

/** `openResumable` would take the path of a run anywhere, and with it the path of an ensemble. */
export async function storedRun({ project }: Call, runId: string): Promise<Resumable> {
  return openResumable(project, (await openRun(project, runId)).folder);
}

/** Runs to the end for a client, with its progress, cancellation and questions. */
export async function attendRun(
  call: Call,
  limits: Limits,
  prepare: (warnings: Set<string>) => Promise<Start>,
): Promise<RunReport | Asking> {
  const reentry = reentryOf(call);
  if (reentry?.fresh.length === 0) {
    const { summary, document } = await openRun(call.project, reentry.runId);
    return reportOf(
      { id: summary.id, record: document as RunRecord, outcome: { status: "stopped", flawless: false, reasons: [] } },
      [],
    );
  }
  const warnings = new Set<string>();
  const start = await (reentry ? continuation(call, reentry) : prepare(warnings));
  const starting = start({
    signal: call.signal,
    maxCost: limits.max_cost,
    maxTokensTotal: limits.max_tokens_total,
    answers: answersOf(limits, reentry),
    ask: askerFor(call, reentry),
  });
  const invocation = starting instanceof Promise ? await starting : starting;
  const { id, ensemble, run, finished } = invocation;

  for (const fault of ensemble.warnings) warnings.add(faultLine(fault, call.project.cwd));
  // A thousand instances with one trouble make one warning.
  run.on("warning", ({ agent, message }) => warnings.add(`${agent.replaceAll(/\[\d+\]/g, "")}: ${message}`));
  const stopReporting = reportProgress(invocation, call);
  const ended = await finished.finally(stopReporting);
  const { record, unsaved } = ended;
  return askingFor(call, id, record, reentry) ?? reportOf(ended, [...(unsaved ? [unsaved] : []), ...warnings]);
}

async function continuation(call: Call, { runId, fresh }: Reentry): Promise<Start> {
  const resumable = await storedRun(call, runId);
  const answeredByAsk = fresh.map(({ agent }) => agent);
  return (controls) => resume(call.project, resumable, { ...controls, answeredByAsk });
}
