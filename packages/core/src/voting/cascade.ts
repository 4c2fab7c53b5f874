import { OrchestraError } from "../errors/error.ts";
import type { Outcome } from "../task/outcome.ts";
import { staged } from "../task/staged.ts";
import type { Composite } from "../task/work.ts";
import type { PanelSettings } from "./panel.ts";
import { type Tier, type TierResult, tier } from "./tier.ts";

/** Asks tier after tier until an answer is accepted. Its value is that reply, whole. */
export function cascade({ tiers, ...settings }: PanelSettings & { readonly tiers: readonly Tier[] }): Composite {
  if (!tiers?.length) throw new OrchestraError("invalid_ensemble", "A cascade needs at least one tier.");
  const parts = tiers.map((written, before) => ({
    name: `tier-${before + 1}`,
    work: tier(written, settings, before === tiers.length - 1),
    dependsOn: before > 0 ? [`tier-${before}`] : [],
    optional: before > 0,
    blind: true,
  }));

  return staged({ kind: "cascade", parts, oneAnswer: true, sendsInput: !settings.prompt }, function* () {
    const escalations: { tier: number; because: string }[] = [];
    const reasons = (): string[] => escalations.map(({ tier, because }) => `tier ${tier} was not accepted: ${because}`);
    for (let number = 1; ; number++) {
      const [outcome] = (yield parts.slice(number - 1, number)) as [Outcome];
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
    }
  });
}
