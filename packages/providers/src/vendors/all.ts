// Each line makes a vendor public, and known to profiles, credentials and councils.

export { anthropic } from "./anthropic.ts";
export { azure } from "./azure.ts";
export { bedrock } from "./bedrock.ts";
export { deepseek } from "./deepseek.ts";
export { gemini } from "./gemini.ts";
export { groq } from "./groq.ts";
export { mistral } from "./mistral.ts";
export { ollama } from "./ollama.ts";
export { openai } from "./openai.ts";
export { openaiCompatible } from "./openai-compatible.ts";
export { openrouter } from "./openrouter.ts";
export { together } from "./together.ts";
export { vertex } from "./vertex.ts";
export { xai } from "./xai.ts";
