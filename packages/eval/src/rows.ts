import { asText } from "@orchestra/core/report";
import type { EvaluationDocument } from "./document.ts";

/** A table's row, by the names of its columns. */
type Row = Record<string, string | number | boolean | null | undefined>;

/** A row for each system. The comparison is in its baseline's row. */
export function systemRows({ systems, comparison, score }: EvaluationDocument): Row[] {
  return systems.map((system) => {
    const { name, role, correct, total, failed, pending, accuracy, calls, cost_usd, cost_incomplete } = system;
    const paired = comparison?.baseline === name ? comparison : undefined;
    return {
      ...{ name, role, correct, total, failed, pending, accuracy },
      accuracy_low: system.interval?.[0],
      accuracy_high: system.interval?.[1],
      ...{ calls, cost_usd, cost_incomplete },
      median_latency_ms: system.latency_ms.median,
      p95_latency_ms: system.latency_ms.p95,
      ensemble_lead: paired?.difference,
      p_value: paired?.p_value,
      within_noise: paired?.within_noise,
      score: score.method,
      model_judged: score.model_judged,
      truncated: system.truncated,
    };
  });
}

/** A row for each case and system. */
export function caseRows({ cases, score }: EvaluationDocument): Row[] {
  return cases.flatMap(({ id, input, expected, results }) =>
    results.map(({ system, status, answer, picked, reason, calls, cost_usd, latency_ms }) => ({
      ...{ id, input: asText(input), expected: asText(expected), system, status, answer: asText(answer) },
      ...{ picked, reason, calls, cost_usd, latency_ms, model_judged: score.model_judged },
    })),
  );
}
