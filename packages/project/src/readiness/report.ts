import { is, isRecord } from "@orchestra/core/internal";
import { type ProfileEntry, providerOf } from "../config/profile-entries.ts";
import { checkCall, type Project } from "../config/project.ts";
import { BUILT_IN_PROVIDERS, PRO_MAX, vendorOf } from "../config/provider-names.ts";
import { EnsembleIndex } from "../ensembles/ensemble-index.ts";
import type { ListedEnsemble } from "../listing/list-ensembles.ts";
import type { ListedProfile } from "../listing/list-profiles.ts";
import { Readiness } from "./availability.ts";
import { type EnsembleStatus, ensembleStatus } from "./ensembles.ts";
import type { Availability } from "./status.ts";

/** `global` is all that does not belong to the project: the global folders, libraries and what is built in. */
export type CheckScope = "all" | "global" | "local";

/** Whether a provider could answer. */
export type ProviderStatus = {
  /** Its name in a profile. */
  readonly name: string;
  /** The name that older files give it. Only `checkProviders` has this. */
  readonly alias?: string;
} & Availability;

/** Whether a profile's model could answer. */
export type ProfileStatus = Pick<ListedProfile, "name" | "source" | "provider" | "model"> & Availability;

/** What `orchestra config check` shows. */
export interface ConfigurationReport {
  /** Empty for the scope `local`. */
  readonly providers: readonly ProviderStatus[];
  /** Highest layer first. */
  readonly profiles: readonly ProfileStatus[];
  /** Highest layer first. */
  readonly ensembles: readonly (EnsembleStatus & Pick<ListedEnsemble, "source" | "path">)[];
}

/** Says what is ready and what is not. It runs none of the project's code, and writes nothing. */
export async function checkConfiguration(project: Project, scope: CheckScope = "all"): Promise<ConfigurationReport> {
  checkCall("checkConfiguration", project, is.oneOf("all", "global", "local")(scope, "the scope"));
  const readiness = new Readiness(project);
  const inScope = ({ source }: { source: string }): boolean =>
    scope === "all" || (source === "local") === (scope === "local");
  const [providers, profiles] = await Promise.all([
    scope === "local" ? [] : providerStatuses(readiness),
    Promise.all([...project.profiles.values()].filter(inScope).map((entry) => profileStatus(readiness, entry))),
  ]);
  const ensembles: ConfigurationReport["ensembles"][number][] = [];
  for (const { path, source } of new EnsembleIndex(project).all.filter(inScope)) {
    ensembles.push({ ...(await ensembleStatus(readiness, path)), source, path });
  }
  return { providers, profiles, ensembles };
}

async function profileStatus(readiness: Readiness, entry: ProfileEntry): Promise<ProfileStatus> {
  const { name, source, value } = entry;
  const model = isRecord(value) && typeof value.model === "string" ? value.model : undefined;
  return { name, source, provider: providerOf(entry), model, ...(await readiness.ofProfile(name)) };
}

/** Checks each provider at its usual address. A compatible server has none, so only its profiles can be checked. */
export async function checkProviders(project: Project): Promise<ProviderStatus[]> {
  checkCall("checkProviders", project);
  const statuses = await providerStatuses(new Readiness(project));
  return statuses.map((status) => ({ ...status, alias: vendorOf(status.name)?.aliases?.[0] }));
}

function providerStatuses(readiness: Readiness): Promise<ProviderStatus[]> {
  const { settings, profiles } = readiness.project;
  const named = [...profiles.values()].filter(({ source }) => source !== "built-in").map(providerOf);
  const names = new Set([
    ...BUILT_IN_PROVIDERS.filter((name) => name !== "openai-compatible"),
    ...(named.includes(PRO_MAX) ? [PRO_MAX] : []),
    ...settings.providerModules.keys(),
  ]);
  return Promise.all([...names].map(async (name) => ({ name, ...(await readiness.ofProvider(name)) })));
}
