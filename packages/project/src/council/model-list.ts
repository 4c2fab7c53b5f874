import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Fault } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import { FaultsError } from "@orchestra/core/node";
import {
  discoverModels,
  displayName,
  fetchPrices,
  KNOWN_MODELS,
  type ListedModel,
  type PricedModel,
} from "@orchestra/council";
import * as z from "zod";
import { checkCall, type Project } from "../config/project.ts";
import { readFields } from "../yaml/fields.ts";
import { text } from "../yaml/values.ts";
import { readJsonFile, writeJsonFile } from "./json-file.ts";
import { type CouncilDefaults, councilDefaults } from "./saved-defaults.ts";

const LIST = z.object({
  models: z.array(z.looseObject({ id: text, name: text, tier: text }), "write a list of models"),
});

/** What `orchestra council models` shows. */
export interface ModelListing {
  /** Each says whether the saved council has it. */
  readonly models: readonly (ListedModel & Partial<PricedModel> & { isMember: boolean; isChairman: boolean })[];
  /** The saved council. */
  readonly defaults: CouncilDefaults;
}

/** What to ask OpenRouter for. */
export interface ListingOptions {
  /** Adds today's prices from OpenRouter. */
  readonly pricing?: boolean;
  /** Lists what OpenRouter serves of Anthropic, OpenAI and Google, with prices, in place of the registry. */
  readonly discover?: boolean;
  /** Cancels the request. */
  readonly signal?: AbortSignal;
}

const OPTIONS = is.objectWith<ListingOptions>({ pricing: is.boolean, discover: is.boolean, signal: is.signal });

/** The registry, and after it any default that it lacks. */
export async function listCouncilModels(project: Project, options: ListingOptions = {}): Promise<ModelListing> {
  checkCall("listCouncilModels", project, OPTIONS(options, ""));
  const defaults = councilDefaults(project);
  const { members, chairman = members[0] ?? "" } = defaults;
  const where = { env: project.env, signal: options.signal };
  const listed = options.discover ? await discoverModels(where) : KNOWN_MODELS;
  const others = [...new Set([...members, chairman])]
    .filter((name) => !listed.some(({ id }) => id === name))
    .map((id) => ({ id, name: displayName(id), tier: project.profiles.has(id) ? "profile" : "" }));
  const all = [...listed, ...others];
  const models = options.pricing && !options.discover ? await fetchPrices(all, where) : all;
  return {
    models: models.map((model) => ({
      ...model,
      isMember: members.includes(model.id),
      isChairman: model.id === chairman,
    })),
    defaults,
  };
}

/** Writes a list of models as JSON, in llm-council's format. */
export function saveModelList(project: Project, path: string, models: readonly ListedModel[]): void {
  checkCall("saveModelList", project, is.string(path, "the path"), is.listOf(is.object)(models, "the models"));
  writeJsonFile(resolve(project.cwd, path), { models: models.map(({ id, name, tier }) => ({ id, name, tier })) });
}

/** Reads a list that `saveModelList` or llm-council wrote, or gives `undefined` if there is no such file. */
export function loadModelList(project: Project, path: string): ListedModel[] | undefined {
  checkCall("loadModelList", project, is.string(path, "the path"));
  const { cwd } = project;
  if (!existsSync(resolve(cwd, path))) return undefined;
  const faults: Fault[] = [];
  const file = readJsonFile(resolve(cwd, path), faults);
  const rules = { subject: "the model list", unknownKey: "error" } as const;
  const models = file && readFields(LIST, { models: file.value.models ?? {} }, file.location, rules).models;
  if (!models) throw new FaultsError("invalid_configuration", faults, cwd);
  return models;
}
