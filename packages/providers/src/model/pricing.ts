import { OrchestraError, type TokenCounts } from "@orchestra/core";
import { closedModelOf } from "../catalogue/closed-models.ts";
import { isAmount } from "../json/fields.ts";
import type { ProviderOptions } from "./options.ts";
import type { Target, Vendor } from "./vendor.ts";

/** US dollars, or `null` when the price is unknown. */
export type Pricing = (tokens: TokenCounts) => number | null;

type GivenPrice = ProviderOptions["costPerToken"];

/** The pricing that is known without the catalogue, if there is one. */
export function fixedPricing(vendor: Partial<Vendor>, target: Target, given: GivenPrice): Pricing | undefined {
  if (given) {
    if (![given.input, given.output].every(isAmount)) return undefined;
    return (tokens) => tokens.inputTokens * given.input + tokens.outputTokens * given.output;
  }
  if (closedModelOf(target.id)) return undefined;
  if (vendor.isFree?.(target)) return () => 0;
  return vendor.pricedAs ? undefined : () => null;
}

/** For a model with no fixed pricing, so a price that was given is invalid. Needs no key and no network. */
export async function loadPricing(vendor: Partial<Vendor>, target: Target, given: GivenPrice): Promise<Pricing> {
  if (given) {
    throw new OrchestraError(
      "invalid_configuration",
      `The price of ${target.provider} ${target.id} needs an input and an output in US dollars per token, 0 or more.`,
    );
  }

  const { calcPrice } = await import("@pydantic/genai-prices");
  const closed = closedModelOf(target.id);
  return ({ inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 }) => {
    const usage = {
      input_tokens: inputTokens,
      output_tokens: outputTokens,
      cache_read_tokens: cacheReadTokens,
      cache_write_tokens: cacheWriteTokens,
    };
    // The catalogue throws on counts that contradict each other, which is no reason to lose the answer.
    if (!Object.values(usage).every(isAmount) || cacheReadTokens + cacheWriteTokens > inputTokens) return null;
    const listed = vendor.pricedAs ? calcPrice(usage, target.id, { providerId: vendor.pricedAs }) : undefined;
    // A gateway passes on the bill of a model that only its vendor hosts.
    const total = (listed ?? (closed && calcPrice(usage, closed.id, { providerId: closed.vendor })))?.total_price;
    return isAmount(total) ? total : null;
  };
}
