import type { Fault } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import type { Origin } from "../config/layers.ts";
import type { ProfileEntry } from "../config/profile-entries.ts";
import { checkCall, type Project } from "../config/project.ts";
import { providerName } from "../config/provider-names.ts";
import { linesOf } from "../ensembles/find-ensemble.ts";
import { checkProfile, writtenProfile } from "../profiles/check.ts";
import { errorsIn } from "../yaml/location.ts";

/** A profile in brief. */
export interface ListedProfile {
  /** What an agent gives as `model_profile`. */
  readonly name: string;
  /** The layer that it comes from. */
  readonly source: Origin | "built-in";
  /** Absent if it is built in. */
  readonly path: string | undefined;
  /** As it is written. */
  readonly provider: string | undefined;
  /** As it is written. */
  readonly model: string | undefined;
  /** In US dollars, if it states one. */
  readonly costPerToken: number | undefined;
  /** What would stop a run that used it. */
  readonly errors: readonly string[];
}

/** The profile that each name leads to, highest layer first. `provider` keeps one provider's, however it is spelt. */
export function listProfiles(project: Project, options: { provider?: string } = {}): ListedProfile[] {
  checkCall("listProfiles", project, is.objectWith({ provider: is.string })(options, ""));
  const all = [...project.profiles.values()].map((entry) => describeProfile(project, entry));
  const wanted = options.provider && providerName(options.provider);
  return wanted ? all.filter(({ provider = "" }) => providerName(provider) === wanted) : all;
}

function describeProfile(project: Project, entry: ProfileEntry): ListedProfile {
  const faults: Fault[] = [];
  const checked = checkProfile(project, entry, faults);
  const { provider, model, cost_per_token: cost } = writtenProfile(project, entry.name);
  return {
    name: entry.name,
    source: entry.source,
    path: entry.location?.file.path,
    provider: typeof provider === "string" ? provider : checked?.provider,
    model: entry.location?.at("model").nameOf(model) ?? checked?.model,
    costPerToken: typeof cost === "number" ? cost : undefined,
    errors: linesOf(errorsIn(faults), project),
  };
}
