import { fieldsOf, isAmount } from "../json/fields.ts";

/** The US dollars that OpenRouter or LiteLLM reports among a call's usage. */
export function gatewayCostOf(usage: unknown): number | undefined {
  const { cost, is_byok, cost_details } = fieldsOf(usage);
  // With the user's own key at the provider, `cost` is only OpenRouter's fee.
  const upstream = is_byok ? fieldsOf(cost_details).upstream_inference_cost : 0;
  return isAmount(cost) && isAmount(upstream) ? cost + upstream : undefined;
}
