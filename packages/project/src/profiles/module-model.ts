import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { type Model, OrchestraError } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import { fromAiSdk, type ProviderOptions } from "@orchestra/providers";
import { programSources } from "@orchestra/scripts/internal";
import type { Project } from "../config/project.ts";
import { deferredModel } from "./deferred-model.ts";
import { keyLoader } from "./keys.ts";
import type { Profile } from "./profile.ts";

/** A model of the user's own provider, whose module is not run until the model is used. */
export function moduleModel(project: Project, profile: Profile, path: string, options: ProviderOptions): Model {
  const { provider, model: id } = profile;
  const { costPerToken: price } = options;
  const loadKey = keyLoader(project, profile);
  const priced: Model["price"] =
    price && ((tokens) => tokens.inputTokens * price.input + tokens.outputTokens * price.output);
  // An address may hold a password, and settings are stored with the run.
  const formerly = {
    options: profile.options,
    baseUrl: sha256(profile.base_url ?? ""),
    module: digestOf(path),
    ...(profile.reasoning && { reasoning: profile.reasoning }),
  };
  const modules = programSources({ cwd: dirname(path), file: path }).filter(({ role }) => role === "code");
  const imports = modules.length > 0 ? { imports: modules.map((each) => [each.name, each.digest()]) } : {};
  // Journals of format 1 have no digests of the imports.
  const settings = Object.defineProperty({ ...formerly, ...imports }, "formerly", { value: formerly });
  return deferredModel({ provider, id, settings, price: priced, reasoning: profile.reasoning }, async (warn) =>
    loadCustom(path, id, { ...options, apiKey: await loadKey(warn) }),
  );
}

const sha256 = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");

function digestOf(path: string): string | undefined {
  try {
    return sha256(readFileSync(path));
  } catch {
    // Importing it will say what is wrong.
    return undefined;
  }
}

/** The module's default export is a `Model` or a model of the AI SDK, or a function that makes one. */
async function loadCustom(path: string, id: string, options: ProviderOptions): Promise<Model> {
  try {
    const { default: exported } = await import(pathToFileURL(path).href);
    const model = typeof exported === "function" ? await exported(id, options) : exported;
    if (typeof model?.stream === "function") return model;
    if (model?.doStream) return fromAiSdk(model, { costPerToken: options.costPerToken, options: options.options });
    throw new Error(
      "its default export must be an object with a stream method, a model of the AI SDK, or a function that returns one",
    );
  } catch (cause) {
    throw new OrchestraError("invalid_configuration", `The provider at ${path} cannot be used: ${messageOf(cause)}`, {
      cause,
    });
  }
}
