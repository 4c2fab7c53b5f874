import type { Model } from "../model/model.ts";
import type { ModelIdentity } from "../task/identity.ts";
import { textOf } from "./fingerprint.ts";

const LOOPBACK = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])$/;

/** One spelling for each server, without credentials. Clients add `/v1` or leave it out as their vendor's SDK needs. */
function canonical(endpoint: string): string {
  if (!URL.canParse(endpoint)) return endpoint;
  const { protocol, hostname, port, pathname } = new URL(endpoint);
  const host = hostname.replace(/\.$/, "").replace(LOOPBACK, "localhost");
  return `${protocol}//${host}:${port}${pathname.replace(/(\/v1)?\/*$/, "")}`;
}

/** Where a model is served, and with what settings. An address counts the same from a variable as from `baseUrl`. */
export function serverOf({ endpoint, settings = null }: Model): Pick<ModelIdentity, "endpoint" | "settings"> {
  if (endpoint === undefined) return { settings };
  const repeatsIt = Object(settings).baseUrl === endpoint;
  return {
    endpoint: canonical(endpoint),
    settings: repeatsIt ? { ...Object(settings), baseUrl: undefined } : settings,
  };
}

const declarations = new WeakMap<Model, string | undefined>();

/**
 * All that tells a model from others in the answer store, or `undefined` if that is not JSON. It is what the model said
 * when it was first asked, since an id or an endpoint can change on loading and a stored answer needs no loading.
 */
export function declarationOf(model: Model): string | undefined {
  if (!declarations.has(model)) {
    const { provider, id, endpoint, variant = null } = model;
    const query = endpoint?.split("?")[1] ?? "";
    declarations.set(model, textOf({ provider, id, ...serverOf(model), query, variant }));
  }
  return declarations.get(model);
}
