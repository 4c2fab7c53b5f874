/** What "default" means: Qwen3.5 2B at four bits, 1.3 GB, Apache 2.0. */
export const DEFAULT_MODEL = "unsloth/Qwen3.5-2B-GGUF/Qwen3.5-2B-Q4_K_M.gguf";

/** For a hub mirror that does not serve the default, best first. Both are Apache 2.0. */
export const FALLBACK_MODELS: readonly string[] = [
  "HuggingFaceTB/SmolLM2-360M-Instruct",
  "HuggingFaceTB/SmolLM2-135M-Instruct",
];
