import { findProvider, PROVIDERS, type Provider } from "@orchestra/providers/internal";

export const LOCAL = "local";
export const CLAUDE_CLI = "claude-cli";
/** A Claude subscription, which older files name as a provider. The user chooses another provider to serve the profiles that name it. */
export const PRO_MAX = "anthropic-claude-pro-max";

export const BUILT_IN_PROVIDERS: readonly string[] = [LOCAL, ...Object.keys(PROVIDERS), CLAUDE_CLI];

/** The one name of a provider, however a file spells it. */
export function providerName(written: string): string {
  const name = written.toLowerCase();
  return findProvider(name)?.name ?? name;
}

/** `openai-compatible/LABEL` is that provider under a name of its own, with slots of its own. */
export function vendorOf(provider: string): Provider | undefined {
  const name = provider.startsWith("openai-compatible/") ? "openai-compatible" : provider;
  return Object.hasOwn(PROVIDERS, name) ? PROVIDERS[name] : undefined;
}

/** It runs in the process, or on a server that can be asked for its models. */
export const isSelfRun = (provider: string): boolean => provider === LOCAL || Boolean(vendorOf(provider)?.listModels);
