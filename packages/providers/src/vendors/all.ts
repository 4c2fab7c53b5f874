// Each line makes a vendor public, and known to profiles, credentials and councils.

export { anthropic } from "./anthropic.ts";
export { gemini } from "./gemini.ts";
export { ollama } from "./ollama.ts";
export { openai } from "./openai.ts";
export { openaiCompatible } from "./openai-compatible.ts";
export { openrouter } from "./openrouter.ts";
