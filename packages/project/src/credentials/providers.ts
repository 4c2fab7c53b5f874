import { OrchestraError } from "@orchestra/core";
import { suggest } from "@orchestra/core/report";
import { PROVIDERS } from "@orchestra/providers/internal";
import type { Project } from "../config/project.ts";
import { BUILT_IN_PROVIDERS, CLAUDE_CLI, LOCAL, PRO_MAX, providerName, vendorOf } from "../config/provider-names.ts";
import { LEGACY } from "../dialects.ts";

/** Why a profile that names `anthropic-claude-pro-max` needs another provider to answer for it. */
export const WHY_NOT_PRO_MAX =
  "Anthropic does not allow other tools to sign in with a Claude Pro or Max plan, so Orchestra never uses such a sign-in.";

/** The built-in providers that need a credential, for a menu. */
export const CREDENTIAL_PROVIDERS: readonly { readonly name: string; readonly title: string }[] = [
  ...Object.values(PROVIDERS).flatMap(({ name, title, keyVariables }) =>
    keyVariables.length > 0 ? { name, title } : [],
  ),
  { name: CLAUDE_CLI, title: "Your own claude program" },
  { name: PRO_MAX, title: `${LEGACY.name}'s Pro/Max profiles` },
];

/** The one name of a provider that can have a credential, or an error that lists them. */
export function credentialProvider(project: Project, written: string): string {
  const provider = providerName(written.trim());
  const known = [...BUILT_IN_PROVIDERS, PRO_MAX, ...project.settings.providerModules.keys()].filter(
    (name) => name !== LOCAL,
  );
  if (known.includes(provider) || vendorOf(provider)) return provider;
  if (provider === LOCAL) throw new OrchestraError("invalid_input", "The embedded model needs no key.");
  throw new OrchestraError("invalid_input", `There is no provider ${quoted(written)}; ${suggest(provider, known)}`);
}

/** A key typed in place of a provider's name is not repeated. */
export const quoted = (written: string): string => (written.length > 30 ? "of that name" : `"${written}"`);

/** The first that is set of the variables that may hold a provider's key. */
export function variableInUse(project: Project, provider: string): string | undefined {
  const vendor = vendorOf(provider);
  return (vendor?.hosted ? [vendor.hosted.keyVariable] : vendor?.keyVariables)?.find((name) =>
    project.env[name]?.trim(),
  );
}
