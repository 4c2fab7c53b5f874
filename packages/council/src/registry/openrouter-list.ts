import { OrchestraError } from "@orchestra/core";
import { checkOptions, is } from "@orchestra/core/internal";
import { messageOf } from "@orchestra/core/report";
import { openrouter, type ProviderOptions } from "@orchestra/providers";
import * as z from "zod";
import { KNOWN_MODELS, knownModel, type ListedModel } from "./known-models.ts";

const VENDORS = ["anthropic", "openai", "google"];
const TIMEOUT_MS = 15_000;

/** Dollars per token, as text. A router's price varies, which OpenRouter marks with a negative number. */
const perMillion = z
  .union([z.number(), z.string().regex(/\d/).transform(Number)])
  .pipe(z.number().min(0))
  .transform((perToken): number | null => Number((perToken * 1e6).toPrecision(12)))
  .catch(null);

const LIST = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      name: z.string().optional().catch(undefined),
      pricing: z.object({ prompt: perMillion, completion: perMillion }).catch({ prompt: null, completion: null }),
    }),
  ),
});

/** A model with its prices at OpenRouter. */
export interface PricedModel extends ListedModel {
  /** US dollars per million tokens sent, or `null` if unknown. */
  readonly inputPrice: number | null;
  /** US dollars per million tokens received, or `null` if unknown. */
  readonly outputPrice: number | null;
}

/** How OpenRouter's list of models is fetched. */
export interface ListOptions extends Pick<ProviderOptions, "baseUrl" | "env"> {
  /** Cancels the request. */
  readonly signal?: AbortSignal;
}

const OPTIONS = is.objectWith<ListOptions>({ baseUrl: is.string, env: is.object, signal: is.signal });

/** The models with today's prices from OpenRouter. It needs no key. */
export async function fetchPrices<Listed extends ListedModel = ListedModel>(
  models: readonly Listed[] = KNOWN_MODELS as readonly Listed[],
  options: ListOptions = {},
): Promise<(Listed & PricedModel)[]> {
  checkOptions("fetchPrices()", options, OPTIONS);
  const prices = new Map((await fetchList(options)).map(({ id, pricing }) => [id, pricing]));
  return models.map((model) => {
    const { prompt = null, completion = null } = prices.get(model.id) ?? {};
    return { ...model, inputPrice: prompt, outputPrice: completion };
  });
}

/** Every model of Anthropic, OpenAI and Google that OpenRouter serves today, with a tier that follows its price. */
export async function discoverModels(options: ListOptions = {}): Promise<PricedModel[]> {
  checkOptions("discoverModels()", options, OPTIONS);
  const listed = (await fetchList(options)).toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return VENDORS.flatMap((vendor) => listed.filter(({ id }) => id.startsWith(`${vendor}/`))).map(
    ({ id, name = id, pricing }) => ({
      id,
      name: name.replace(/^[^:]+: /, ""),
      tier: tierOf(pricing.prompt),
      ...knownModel(id),
      inputPrice: pricing.prompt,
      outputPrice: pricing.completion,
    }),
  );
}

function tierOf(inputPrice: number | null): string {
  if (inputPrice === null) return "unknown";
  if (inputPrice < 0.5) return "fast, cheap";
  return inputPrice < 3 ? "balanced" : "most capable";
}

async function fetchList({ signal, ...where }: ListOptions): Promise<z.output<typeof LIST>["data"]> {
  const { endpoint = "OPENROUTER_BASE_URL" } = openrouter("", where);
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(`${endpoint}/models`, { signal: AbortSignal.any([timeout, signal ?? timeout]) });
    if (!response.ok) throw new Error(`it answered with HTTP ${response.status}`);
    const list = LIST.safeParse(await response.json().catch(() => undefined));
    if (!list.success) throw new Error("its answer is not a list of models");
    return list.data.data;
  } catch (cause) {
    if (signal?.aborted) throw new OrchestraError("cancelled", "Listing OpenRouter's models was cancelled.");
    const why = messageOf((cause as Error).cause ?? cause);
    const message = `OpenRouter's models could not be listed at ${endpoint}: ${why}. Check the address and the network.`;
    throw new OrchestraError("connection", message, { cause, retryable: true });
  }
}
