import { hasValue, OrchestraError, type Outcome } from "@orchestra/core";
import { type PlannedPart, runSubtask, staged, type TaskInput, type Work } from "@orchestra/core/extend";
import { ensembleOf } from "@orchestra/core/internal";
import { showCount } from "@orchestra/core/report";
import { wilsonInterval } from "@orchestra/eval/internal";
import type { Project } from "@orchestra/project";
import type { AnyEnsemble } from "../runs/controls.ts";
import type { AuditReport } from "../runs/map-progress.ts";
import { type TunedReference, tunedReferenceOf } from "../tuning/promise.ts";
import { withWork } from "../tuning/tuned-agent.ts";
import { ROW_KEYS, rowKeyOf } from "./row-runner.ts";

const REFERENCE = "audit";

/** Asks a tuned agent's reference as well on a share of the rows. The row keeps the tuned agent's answer. */
export class Audit {
  /** The tuned ensemble, with the reference beside its tuned agent. */
  readonly ensemble: AnyEnsemble;
  /** What the audit adds to it. */
  readonly part: PlannedPart;
  readonly #counts = { agreed: 0, differed: 0, unanswered: 0 };

  static async of(project: Project, tuned: AnyEnsemble, share: number): Promise<Audit> {
    const reference = await tunedReferenceOf(project, tuned);
    if (reference) return new Audit(tuned, reference, share);
    const message = `"${tuned.name}" was not written by orchestra tune, so it has no reference to audit it by. Leave --audit out.`;
    throw new OrchestraError("invalid_input", message);
  }

  private constructor(
    tuned: AnyEnsemble,
    private readonly reference: TunedReference,
    share: number,
  ) {
    const { agent } = reference.promise;
    const own = {
      name: "tuned",
      work: tuned.graph.agents.find(({ name }) => name === agent)?.work as Work,
      dependsOn: [],
    };
    const part = { name: REFERENCE, work: reference.work, dependsOn: [], optional: true, chance: share };
    // A digest of the question is as good as random, and picks the same rows when the map is continued.
    const isSampled = (task: TaskInput): boolean =>
      rowKeyOf({ input: part.work.messageFor?.(task) }) < share * ROW_KEYS;
    // As runs of their own, the two share an answer where the tuned agent has asked the reference already.
    const traits = { kind: "audit", parts: [own, part], oneAnswer: true, separatesRuns: true };
    const work = staged(traits, function* (task) {
      const outcome = yield* runSubtask(own);
      if (outcome.status === "success" && isSampled(task)) yield [part];
      return outcome;
    });
    this.part = part;
    this.ensemble = ensembleOf({ ...tuned, graph: withWork(tuned.graph, agent, work) });
  }

  add(row: Outcome): void {
    const ended = row.agents?.[this.reference.promise.agent];
    for (const own of ended?.instances ?? (ended ? [ended] : [])) {
      const theirs = own.agents?.[REFERENCE];
      if (!theirs || !hasValue(own)) continue;
      if (theirs.status !== "success") this.#counts.unanswered++;
      else this.#counts[this.reference.agree(own.value, theirs.value) ? "agreed" : "differed"]++;
    }
  }

  report(): AuditReport {
    const { agreed, differed, unanswered } = this.#counts;
    const { reference, agreement: promised = null } = this.reference.promise;
    const rows = agreed + differed;
    const interval = rows > 0 ? wilsonInterval(agreed, rows) : null;
    const isBelow = interval !== null && promised !== null && interval[1] < promised;
    const report = {
      reference,
      rows,
      unanswered,
      agreement: interval && agreed / rows,
      interval,
      promised,
      is_below_promise: isBelow,
    };
    return { ...report, summary: summaryOf(report) };
  }
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function summaryOf(report: Omit<AuditReport, "summary">): string {
  const { reference, rows, unanswered, agreement, interval, promised } = report;
  const lost = unanswered > 0 ? ` ${reference} gave no answer for ${showCount(unanswered)} more.` : "";
  if (agreement === null || !interval)
    return `No row was audited, so nothing is known of agreement.${lost || " Raise --audit."}`;
  const found = `Agreement with ${reference} is ${percent(agreement)} (${interval.map(percent).join(" to ")}) on ${showCount(rows)} audited rows`;
  if (promised === null) return `${found}. The ensemble was tuned for accuracy, so no agreement was promised.${lost}`;
  if (report.is_below_promise)
    return `${found}, below the ${percent(promised)} promised. Tune it again on rows like these.${lost}`;
  const doubt = agreement < promised ? ", which so few rows cannot tell from" : ", against";
  return `${found}${doubt} the ${percent(promised)} promised.${lost}`;
}
