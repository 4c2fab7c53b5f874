import { dirname, resolve } from "node:path";
import { type Model, OrchestraError } from "@orchestra/core";
import { isFile } from "@orchestra/core/internal/node";
import { claudeCli, type ProviderOptions } from "@orchestra/providers";
import { type Provider, successorOf } from "@orchestra/providers/internal";
import { findProgram } from "../config/find-program.ts";
import type { Project } from "../config/project.ts";
import { claudeProgram } from "../credentials/lookup.ts";
import { deferredModel } from "./deferred-model.ts";
import { keyLoader } from "./keys.ts";
import { moduleModel } from "./module-model.ts";
import type { Profile } from "./profile.ts";
import { routeOf } from "./route.ts";

// A registered symbol, as @orchestra/temporal reads it with its own copy of this package.
const PROFILE = Symbol.for("@orchestra/project/profile");

/** The profile that `createModel` made this model from. */
export const profileOf = (model: Model): Profile | undefined => Reflect.get(model, PROFILE);

/** Loads nothing, decrypts nothing and calls nobody until the model is used. */
export function createModel(project: Project, profile: Profile): Model {
  return Object.defineProperty(modelFor(project, profile), PROFILE, { value: profile });
}

function modelFor(project: Project, written: Profile): Model {
  const route = routeOf(project, written);
  const { profile } = route;
  const { provider, model: id } = profile;
  const price = priceOf(profile);
  const options: ProviderOptions = {
    baseUrl: profile.base_url,
    costPerToken: price,
    options: profile.options,
    ...(profile.reasoning && { reasoning: profile.reasoning }),
    env: project.env,
  };

  switch (route.kind) {
    case "embedded": {
      const settings = { options: profile.options, model: id === "default" ? project.env.ORCHESTRA_LOCAL_MODEL : id };
      return deferredModel(
        { provider, id, settings, price: () => 0, hasWeights: true, reasoning: profile.reasoning },
        () => loadEmbedded(project, profile),
      );
    }
    case "vendor":
      return vendorModel(project, profile, route.vendor, options);
    case "claude-cli": {
      const settings = { costPerToken: price, reasoning: profile.reasoning, env: project.env };
      return deferredModel(claudeCli(id, settings), async () => {
        const program = claudeProgram(project);
        return claudeCli(id, { ...settings, program: findProgram(project, program) ?? program });
      });
    }
    case "module":
      return moduleModel(project, profile, route.path, options);
    case "unserved": {
      const error = new OrchestraError(route.code, `${route.reason} ${route.remedy}`);
      return deferredModel({ provider, id }, () => Promise.reject(error));
    }
  }
}

function vendorModel(project: Project, profile: Profile, vendor: Provider, options: ProviderOptions): Model {
  const create = (apiKey?: string | null): Model =>
    vendor.create(profile.model, { ...options, apiKey, name: profile.provider });
  const info = create();
  const loadKey = keyLoader(project, profile, vendor);
  return deferredModel(info, async (warn) => {
    const model = create(await loadKey(warn));
    const unlisted = await unlistedWarning(info, profile, vendor);
    if (unlisted) warn(unlisted);
    return model;
  });
}

/** The price catalogue is the list of a cloud vendor's models that needs no network. */
export async function unlistedWarning(model: Model, profile: Profile, vendor: Provider): Promise<string | undefined> {
  await model.loadPrice?.();
  const isCloud = !vendor.listModels && profile.base_url === undefined;
  if (!isCloud || successorOf(model.id) || model.price?.({ inputTokens: 1, outputTokens: 1 }) !== null)
    return undefined;
  return `${model.id} is not in this release's list of ${model.provider}'s models. It is tried all the same, at an unknown price.`;
}

function priceOf(profile: Profile): ProviderOptions["costPerToken"] {
  const input = profile.input_cost_per_token ?? profile.cost_per_token;
  const output = profile.output_cost_per_token ?? profile.cost_per_token;
  return input === undefined || output === undefined ? undefined : { input, output };
}

export async function loadEmbedded(project: Project, { model, options = {}, location }: Profile): Promise<Model> {
  const { loadLocal, env, root } = project;
  if (!loadLocal) {
    const message = "The embedded model needs @orchestra/local. Install it, and hand it to openProject as loadLocal.";
    throw new OrchestraError("model_unavailable", message);
  }
  const folders = [root, ...(location ? [dirname(location.file.path)] : [])];
  const id = folders.map((folder) => resolve(folder, model)).find((path) => path.endsWith(".gguf") && isFile(path));
  const { context_size: contextSize, seed } = options as { context_size?: number; seed?: number };
  return (await loadLocal()).local(id ?? model, { env, contextSize, seed });
}
