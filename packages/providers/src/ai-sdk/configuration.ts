// The specification gives a model no address, but by convention a provider keeps its own in a `config` field.

import { isPlainJson } from "@orchestra/core/internal";
import { fieldsOf } from "../json/fields.ts";
import type { AiSdkModel } from "./specification.ts";

const configOf = (model: AiSdkModel): Record<string, unknown> => fieldsOf(fieldsOf(model).config);

/** Where the model is served, if it says. The address may hold credentials. */
export function addressOf(model: AiSdkModel): URL | undefined {
  const { baseURL, url } = configOf(model);
  try {
    return new URL(typeof url === "function" ? url({ path: "", modelId: model.modelId }) : baseURL);
  } catch {
    return undefined;
  }
}

/** Functions of the user's, which can change a request in any way. */
const HOOKS = ["fetch", "transformRequestBody"];

/** What else in the model changes its answers, as JSON. It is `undefined` if that is hidden, as it is behind middleware. */
export function variantOf(model: AiSdkModel): unknown {
  const [config, address] = [configOf(model), addressOf(model)];
  const { settings = null } = fieldsOf(model);
  if (!address || HOOKS.some((hook) => config[hook]) || !isPlainJson(settings)) return undefined;
  const values = Object.entries(config).filter(([name, value]) => !/headers|key/i.test(name) && isPlainJson(value));
  return { query: address.search, settings, config: Object.fromEntries(values) };
}

/** What a server's message must not repeat, or `undefined` if the model does not show its credentials. */
export async function secretsOf(model: AiSdkModel, added: unknown): Promise<string[] | undefined> {
  const { headers } = configOf(model);
  const address = addressOf(model);
  try {
    const sent: unknown[] = Object.values(await (typeof headers === "function" ? headers() : headers));
    const values = [
      ...sent,
      ...Object.values(fieldsOf(added)),
      address?.password,
      ...(address?.searchParams.values() ?? []),
    ];
    return values.flatMap((value) => (typeof value === "string" ? value.split(" ") : [])).filter(isLong);
  } catch {
    return undefined;
  }
}

/** Shorter words, such as `Bearer`, are no secret. */
const isLong = (word: string): boolean => word.length >= 8;
