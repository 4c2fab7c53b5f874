import type { ErrorCode } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import type { Provider } from "@orchestra/providers/internal";
import type { Project } from "../config/project.ts";
import { CLAUDE_CLI, LOCAL, PRO_MAX, vendorOf } from "../config/provider-names.ts";
import { WHY_NOT_PRO_MAX } from "../credentials/providers.ts";
import { readStore, type Store } from "../credentials/store-file.ts";
import type { Profile } from "./profile.ts";

/** What answers for a profile, and the profile as that sees it. */
export type Route = { readonly profile: Profile } & (
  | { readonly kind: "embedded" | "claude-cli" }
  | { readonly kind: "vendor"; readonly vendor: Provider }
  | { readonly kind: "module"; readonly path: string }
  | { readonly kind: "unserved"; readonly code: ErrorCode; readonly reason: string; readonly remedy: string }
);

export function routeOf(project: Project, profile: Profile): Route {
  const { provider } = profile;
  const module = project.settings.providerModules.get(provider);
  if (module) return { kind: "module", path: module, profile };
  if (provider === PRO_MAX) return proMaxRoute(project, profile);
  if (provider === CLAUDE_CLI) return { kind: "claude-cli", profile };
  const vendor = vendorOf(provider);
  if (vendor) return { kind: "vendor", vendor, profile };
  if (provider === LOCAL) return { kind: "embedded", profile };
  const reason = `The provider "${provider}" does not exist.`;
  return { kind: "unserved", code: "invalid_configuration", reason, remedy: "Correct the profile.", profile };
}

/** A key that happens to be set is not enough: these profiles were written for a plan that bills nothing per call. */
function proMaxRoute(project: Project, profile: Profile): Route {
  let provider: Store["pro_max_served_by"];
  try {
    provider = readStore(project).pro_max_served_by;
  } catch (error) {
    const reason = `What serves ${PRO_MAX} is not known.`;
    return { kind: "unserved", code: "invalid_configuration", reason, remedy: messageOf(error), profile };
  }
  if (!provider) {
    const remedy = `Run "orchestra auth add ${PRO_MAX}" to choose an API key or your own claude program.`;
    return { kind: "unserved", code: "missing_key", reason: WHY_NOT_PRO_MAX, remedy, profile };
  }
  // The plan's price, usually 0, would hide the API's bill from the budget.
  const unpriced = { cost_per_token: undefined, input_cost_per_token: undefined, output_cost_per_token: undefined };
  return routeOf(project, { ...profile, provider, ...(provider === "anthropic" && unpriced) });
}
