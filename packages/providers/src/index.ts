export { type ClaudeCliOptions, claudeCli } from "./claude-cli/model.ts";
export type { ModelFactory } from "./model/define-vendor.ts";
export type { CompatibleOptions, ProviderOptions } from "./model/options.ts";
export * from "./vendors/all.ts";
