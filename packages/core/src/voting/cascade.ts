import { OrchestraError } from "../errors/error.ts";
import { runSubtask, staged } from "../task/staged.ts";
import type { Composite } from "../task/work.ts";
import type { PanelSettings, Reply } from "./panel.ts";
import { type Tier, type TierResult, type TierWork, tier } from "./tier.ts";

/** Asks tier after tier until an answer is accepted. Its value is that reply, whole. */
export function cascade({ tiers, ...settings }: PanelSettings & { readonly tiers: readonly Tier[] }): Composite {
  if (!tiers?.length) throw new OrchestraError("invalid_ensemble", "A cascade needs at least one tier.");
  const works = tiers.map((written, before) => tier(written, settings, before === 0, before === tiers.length - 1));
  const parts = works.map((work, before) => ({
    name: `tier-${before + 1}`,
    work: work.after([]),
    dependsOn: before > 0 ? [`tier-${before}`] : [],
    optional: before > 0,
    blind: true,
  }));

  return staged({ kind: "cascade", parts, oneAnswer: true, sendsInput: !settings.prompt }, function* () {
    const escalations: { tier: number; because: string }[] = [];
    const reasons = (): string[] => escalations.map(({ tier, because }) => `tier ${tier} was not accepted: ${because}`);
    const earlier: Reply[] = [];
    for (let number = 1; ; number++) {
      const work = works[number - 1] as TierWork;
      const outcome = yield* runSubtask({ name: `tier-${number}`, work: work.after(earlier) });
      const result = outcome.details as TierResult | undefined;
      if (!result) return outcome;
      if (result.accepted) {
        const { answered_by, picked: answer } = result;
        const summary = [`tier ${number} answered (${answered_by})`, ...reasons()].join("; ");
        return { ...outcome, details: { cascade: { tier: number, answered_by, answer, escalations }, summary } };
      }
      escalations.push({ tier: number, because: result.because });
      if (outcome.status === "failed") {
        const error = new OrchestraError(outcome.error.code, `No tier answered: ${reasons().join("; ")}.`);
        return {
          ...outcome,
          error,
          details: { cascade: { tier: null, answered_by: null, answer: null, escalations } },
        };
      }
      earlier.unshift(...work.repliesIn(outcome));
    }
  });
}
