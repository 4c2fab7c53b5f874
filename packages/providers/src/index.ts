export { type FromAiSdkOptions, fromAiSdk } from "./ai-sdk/from-ai-sdk.ts";
export type { AiSdkModel } from "./ai-sdk/specification.ts";
export { type EnsembleModel, type ToAiSdkOptions, toAiSdk } from "./ai-sdk/to-ai-sdk.ts";
export { type ClaudeCliOptions, claudeCli } from "./claude-cli/model.ts";
export type { ModelFactory } from "./model/define-vendor.ts";
export type { CompatibleOptions, ProviderOptions, Reasoning } from "./model/options.ts";
export * from "./vendors/all.ts";
