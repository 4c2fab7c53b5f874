import { resolve } from "node:path";
import { type Fault, isOrchestraError, type Model } from "@orchestra/core";
import { isError, isFile } from "@orchestra/core/internal/node";
import { faultLine } from "@orchestra/core/node";
import { messageOf } from "@orchestra/core/report";
import { type Provider, retirementOf, successorOf } from "@orchestra/providers/internal";
import { findProgram } from "../config/find-program.ts";
import { homeOf } from "../config/layers.ts";
import type { ProfileEntry } from "../config/profile-entries.ts";
import type { Project } from "../config/project.ts";
import { isSelfRun, LOCAL } from "../config/provider-names.ts";
import { claudeProgram } from "../credentials/lookup.ts";
import { checkProfile, noSuchProfile } from "../profiles/check.ts";
import { createModel, loadEmbedded, profileOf, unlistedWarning } from "../profiles/create-model.ts";
import { findKey } from "../profiles/keys.ts";
import type { Profile } from "../profiles/profile.ts";
import { routeOf } from "../profiles/route.ts";
import { ServerChecker } from "./servers.ts";
import { type Availability, available, providerUnavailable, unavailable } from "./status.ts";

/**
 * Says whether models could answer now. It runs none of the project's code, asks each self-run server once for its
 * models, and contacts no cloud vendor, so a key counts as good if it is there. Make a new one to ask again.
 */
export class Readiness {
  readonly #servers = new ServerChecker();
  readonly #models = new WeakMap<Model, Promise<Availability>>();

  #alternatives: Promise<string[]> | undefined;

  constructor(readonly project: Project) {}

  async ofProfile(name: string): Promise<Availability> {
    const { profiles, cwd } = this.project;
    const entry = profiles.get(name);
    if (!entry) return unavailable("missing_profile", ...noSuchProfile(this.project, name));
    const faults: Fault[] = [];
    const profile = checkProfile(this.project, entry, faults);
    if (profile) return this.#of(profile);
    const fault = faults.find(isError);
    const reason = fault && faultLine({ ...fault, remedy: undefined }, cwd);
    return unavailable("invalid_profile", reason ?? "it is not valid", fault?.remedy ?? "correct the profile");
  }

  /** For a model of a loaded ensemble. Of any other, nothing is known. */
  ofModel(model: Model): Promise<Availability> {
    const profile = profileOf(model);
    if (!profile) return Promise.resolve(available("not checked"));
    const answer = this.#models.get(model) ?? this.#of(profile);
    this.#models.set(model, answer);
    return answer;
  }

  /** A provider at its usual address, whatever the model. */
  ofProvider(provider: string): Promise<Availability> {
    return this.#of({ provider, model: "default", trusted: true }, false);
  }

  /** The profiles that are ready, cost nothing, and run on the embedded model or a server of the user's. */
  localAlternatives(): Promise<string[]> {
    this.#alternatives ??= this.#findAlternatives();
    return this.#alternatives;
  }

  async #findAlternatives(): Promise<string[]> {
    const free = [...this.project.profiles.values()].filter((entry) => isFree(this.project, entry));
    const checked = await Promise.all(free.map(({ name }) => this.ofProfile(name)));
    return free.filter((_, at) => checked[at]?.status === "available").map(({ name }) => name);
  }

  async #of(written: Profile, checksModel = true): Promise<Availability> {
    const { project } = this;
    const route = routeOf(project, written);
    try {
      switch (route.kind) {
        case "embedded":
          return await embeddedAvailability(project, route.profile);
        case "module":
          if (isFile(route.path)) return available("a module, which a check does not run");
          return providerUnavailable(`its module is not at ${route.path}`, "Correct its path in config.yaml.");
        case "unserved":
          return providerUnavailable(route.reason, route.remedy);
        case "claude-cli":
          return claudeAvailability(project, route.profile);
        case "vendor":
          return await this.#ofVendor(route.profile, route.vendor, checksModel);
      }
    } catch (error) {
      if (!isOrchestraError(error)) throw error;
      return providerUnavailable("its credentials cannot be read", error.message);
    }
  }

  async #ofVendor(profile: Profile, vendor: Provider, checksModel: boolean): Promise<Availability> {
    const model = createModel(this.project, { ...profile, location: undefined });
    if (!model.endpoint) {
      const setting = profile.base_url === undefined ? (vendor.baseUrlVariable ?? "base_url") : "base_url";
      const remedy = (!profile.base_url && vendor.cloud?.addressRemedy) || `Set ${setting} to an http or https URL.`;
      return providerUnavailable("it has no usable address", remedy);
    }
    const key = await findKey(this.project, profile, vendor);
    if (key.status === "missing") return providerUnavailable(key.reason, key.remedy);
    const { listModels, hosted } = vendor;
    if (listModels && new URL(model.endpoint).origin !== hosted?.origin) {
      const server = { listModels, endpoint: model.endpoint, key, env: this.project.env };
      return this.#servers.ask(server, profile, checksModel);
    }
    if (key.status === "withheld") return providerUnavailable(key.reason, key.remedy);
    const signIn = vendor.cloud?.signIn;
    const keyless = signIn ? `${signIn.title}, which a check does not look for` : `no key is sent to ${model.endpoint}`;
    const detail = key.status === "found" ? `key from ${key.origin}` : keyless;
    if (!checksModel) return available(detail);
    return available(detail, retirement(profile) ?? (await unlistedWarning(model, profile, vendor)));
  }
}

function isFree(project: Project, entry: ProfileEntry): boolean {
  const profile = checkProfile(project, entry, []);
  if (!profile || !isSelfRun(profile.provider)) return false;
  // The other built-in names repeat `local`, or only test a connection.
  if (entry.source === "built-in" && entry.name !== LOCAL && !entry.name.endsWith("-local")) return false;
  return createModel(project, profile).price?.({ inputTokens: 1, outputTokens: 1 }) === 0;
}

function claudeAvailability(project: Project, profile: Profile): Availability {
  const program = claudeProgram(project);
  const path = findProgram(project, program);
  if (path) return available(`runs ${path}`, retirement(profile));
  const remedy = 'Install Claude Code, or run "orchestra auth add claude-cli --program PATH".';
  return providerUnavailable(`the program ${program} was not found`, remedy);
}

function retirement({ model, base_url: baseUrl }: Profile): string | undefined {
  const successor = baseUrl === undefined ? successorOf(model) : undefined;
  return successor && `${model} ${retirementOf(model)}. Use ${successor}.`;
}

/** Loads the package and checks the profile's options, but fetches and loads no weights. */
async function embeddedAvailability(project: Project, profile: Profile): Promise<Availability> {
  let id: string;
  try {
    ({ id } = await loadEmbedded(project, profile));
  } catch (error) {
    return providerUnavailable("the embedded model cannot be set up", messageOf(error));
  }
  const path = id.startsWith("~/") ? resolve(homeOf(project.env), id.slice(2)) : resolve(project.cwd, id);
  if (id.endsWith(".gguf") && isFile(path)) return available(`runs ${path} in this process`);
  const isOnHub = id.endsWith(".gguf") ? /^\w[^/]*\/[^/]+\/./.test(id) : /^\w[^/]*\/[^/]+$/.test(id);
  if (isOnHub) return available("runs in this process; fetched once, on first use");
  const remedy = "Give the path of a .gguf file, or owner/repo on Hugging Face.";
  return unavailable("model_unavailable", `there is no model at ${id}`, remedy);
}
