import { refusalNames } from "../http/classify.ts";
import type { Exchange } from "../http/exchange.ts";
import type { Reasoning } from "./options.ts";
import type { ReasoningPlan, ReasoningStep } from "./reasoning-plan.ts";
import { watchThinking } from "./reasoning-watch.ts";
import type { Adapter, Vendor, VendorEvent } from "./vendor.ts";
import { reasoningNotMet } from "./warnings.ts";

const SETTING = /reasoning|think|effort|chat_template_kwargs/i;
/** These name thinking too, but are about the token limit or an earlier turn. */
const OTHER_FAULT = /max_?\w*tokens|signature|reasoning_content|\bblocks?\b/i;

/** The vendor's adapter, which follows the plan until the server takes a step, and warns where that falls short. */
export async function loadWithReasoning(vendor: Vendor, plan: ReasoningPlan, level?: Reasoning): Promise<Adapter> {
  const first = await vendor.load(plan[0].target);
  if (level === undefined) return first;
  const adapters = [first];
  let taken = 0;

  const adapter: Adapter = async function* (request, exchange): AsyncGenerator<VendorEvent> {
    for (let at = taken; ; at++) {
      const { target, shortfall } = plan[at] as ReasoningStep;
      const next = adapters[at] ?? (await vendor.load(target));
      adapters[at] = next;
      try {
        const events = next(request, exchange);
        yield* shortfall ? events : watchThinking(events, target, level, vendor.mayIgnoreReasoning);
      } catch (error) {
        if (at + 1 < plan.length && refusesSetting(exchange)) continue;
        throw error;
      }
      taken = at;
      if (shortfall) yield reasoningNotMet(target, level, shortfall);
      return;
    }
  };
  return Object.defineProperty(adapter, "encode", { get: () => adapters[taken]?.encode });
}

function refusesSetting(exchange: Exchange): boolean {
  const refusal = exchange.wasRefused() ? exchange.apiError() : undefined;
  return refusalNames(refusal, SETTING) && !refusalNames(refusal, OTHER_FAULT);
}
