import { DEFAULT_MODELS } from "@orchestra/providers/internal";

const embedded = { provider: "local", model: "default" };
const claude = { provider: "anthropic", model: DEFAULT_MODELS.anthropic };
const gemini = { provider: "gemini", model: DEFAULT_MODELS.gemini };
const llama = { provider: "ollama", model: "llama3:8b" };
const probe = { system_prompt: 'Reply with the words "Authentication working".' };

/**
 * The names that llm-orc's files take for granted. One whose name does not say that it is a vendor's
 * runs on the embedded model, since a paid model is used only where the user named it.
 */
export const PROFILES = {
  default: embedded,
  micro: embedded,
  "high-context": { ...embedded, options: { context_size: 32_768 } },
  "micro-local": { provider: "ollama", model: "qwen2:0.5b" },
  "default-local": llama,
  "high-context-local": { ...llama, timeout_seconds: 180 },
  "free-local": { provider: "ollama", model: "llama3" },
  "default-claude": claude,
  "validate-anthropic-api": { ...claude, ...probe },
  "validate-claude-pro-max": { ...claude, provider: "anthropic-claude-pro-max", ...probe },
  "validate-google": { ...gemini, ...probe },
  "validate-google-gemini": { ...gemini, ...probe },
  "validate-ollama": { ...llama, ...probe },
};
