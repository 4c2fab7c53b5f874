import { is, type Rules } from "@orchestra/core/internal";

/** Environment variables, as in `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** From the least thinking to the most. */
export const REASONING_LEVELS = ["off", "low", "medium", "high"] as const;

/** How much a model thinks before it answers. */
export type Reasoning = (typeof REASONING_LEVELS)[number];

/** How a model is reached and priced. */
export interface ProviderOptions {
  /**
   * Default: the vendor's usual environment variable, but only at the vendor's own address or the one in its endpoint
   * variable. `null` sends no key.
   */
  readonly apiKey?: string | null;
  /** Default: the vendor's endpoint variable, then the vendor's own address. */
  readonly baseUrl?: string;
  /** US dollars per token, in place of the catalogue's price. */
  readonly costPerToken?: { readonly input: number; readonly output: number };
  /**
   * Extra fields of the request body, or of `config` for Gemini. For Ollama, its `options` (`num_ctx`, `seed`) along
   * with `think` and `keep_alive`.
   */
  readonly options?: Readonly<Record<string, unknown>>;
  /** How much it thinks, in any vendor's terms. A model that cannot follow it gives a warning. Default: the model's. */
  readonly reasoning?: Reasoning;
  /** Where keys and endpoint variables are read. Default: `process.env`. */
  readonly env?: Environment;
}

/** Where an OpenAI-compatible server is, and what to call it. */
export interface CompatibleOptions extends ProviderOptions {
  /** The address up to `/chat/completions`, such as `http://127.0.0.1:8080/v1`. */
  readonly baseUrl: string;
  /** The model's `provider`, as messages and slot settings name it. Default: `"openai-compatible"`. */
  readonly name?: string;
}

export const PROVIDER_OPTIONS: Rules<ProviderOptions> = {
  apiKey: is.satisfying("a string, or null for no key", (value) => value === null || typeof value === "string"),
  baseUrl: is.string,
  costPerToken: is.objectWith({ input: is.number, output: is.number }, ["input", "output"]),
  options: is.object,
  reasoning: is.satisfying('"off", "low", "medium" or "high"', (value) =>
    REASONING_LEVELS.includes(value as Reasoning),
  ),
  env: is.object,
};
