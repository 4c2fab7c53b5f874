import type { Fault, Model, ModelChoice } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import type { Project } from "../config/project.ts";
import type { YamlLocation } from "../yaml/location.ts";
import { toMs } from "../yaml/values.ts";
import { checkProfile, noSuchProfile } from "./check.ts";
import { createModel } from "./create-model.ts";
import type { Profile, ProfileFields, TUNING } from "./profile.ts";

export type Tuning = Pick<ProfileFields, keyof typeof TUNING>;

/** Turns profiles into models for one load, so that agents with the same model share one instance. */
export class ModelResolver {
  readonly #profiles = new Map<string, Profile | undefined>();
  readonly #models = new Map<string, Model>();

  constructor(
    private readonly project: Project,
    private readonly faults: Fault[],
  ) {}

  /** `usedAt` is told if there is no such profile. */
  profile(name: string, usedAt?: YamlLocation): Profile | undefined {
    const entry = this.project.profiles.get(name);
    if (!entry) return usedAt?.error(...noSuchProfile(this.project, name));
    if (!this.#profiles.has(name)) this.#profiles.set(name, checkProfile(this.project, entry, this.faults));
    return this.#profiles.get(name);
  }

  /** The profile and then its fallbacks, each under the agent's own values. A chain ends where it meets itself. */
  chain(first: Profile, agent: Tuning, agentLocation?: YamlLocation): [ModelChoice, ...ModelChoice[]] {
    const fallbacks: Profile[] = [];
    let link: Pick<Profile, "fallback_model_profile" | "location"> | undefined = first;
    if (agent.fallback_model_profile !== undefined) link = { ...agent, location: agentLocation };
    while (link?.fallback_model_profile !== undefined) {
      const next = this.profile(link.fallback_model_profile, link.location?.at("fallback_model_profile"));
      if (!next || next === first || fallbacks.includes(next)) break;
      fallbacks.push(next);
      link = next;
    }
    // The agent keeps its role whichever model plays it.
    const role = { ...agent, system_prompt: agent.system_prompt ?? first.system_prompt };
    const rest = fallbacks.map((profile) =>
      this.#choice(profile, profile.provider === first.provider ? role : { ...role, options: undefined }),
    );
    return [this.#choice(first, role), ...rest];
  }

  #choice(profile: Profile, agent: Tuning): ModelChoice {
    const options = agent.options ? merged(profile.options ?? {}, agent.options) : profile.options;
    const reasoning = agent.reasoning ?? profile.reasoning;
    const key = JSON.stringify([profile.name, profile.provider, profile.model, options, reasoning]);
    const model = this.#models.get(key) ?? createModel(this.project, { ...profile, options, reasoning });
    this.#models.set(key, model);
    return {
      model,
      profile: profile.name,
      system: agent.system_prompt ?? profile.system_prompt,
      temperature: agent.temperature ?? profile.temperature,
      maxTokens: agent.max_tokens ?? profile.max_tokens,
      timeoutMs: toMs(agent.timeout_seconds ?? profile.timeout_seconds),
    };
  }
}

type Options = Record<string, unknown>;

/** Maps are merged key by key, at any depth. Anything else replaces what was there. */
function merged(base: Options, over: Options): Options {
  const entries = Object.entries(over).map(([key, value]) => {
    const under = Object.hasOwn(base, key) ? base[key] : undefined;
    return [key, isRecord(under) && isRecord(value) ? merged(under, value) : value];
  });
  return { ...base, ...Object.fromEntries(entries) };
}
