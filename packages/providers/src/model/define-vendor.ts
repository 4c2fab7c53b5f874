import type { Model } from "@orchestra/core";
import { is, refuseFaults } from "@orchestra/core/internal";
import { createModel } from "./create-model.ts";
import { type CompatibleOptions, PROVIDER_OPTIONS, type ProviderOptions } from "./options.ts";
import { hasOwnAddress, type Vendor } from "./vendor.ts";

/** Makes one of a vendor's models. Nothing is loaded or called until the model is used. */
export type ModelFactory = (id: string, options?: ProviderOptions) => Model;

const OPTIONS = is.objectWith(PROVIDER_OPTIONS);
const WITH_ADDRESS = is.objectWith<CompatibleOptions>({ ...PROVIDER_OPTIONS, name: is.string }, ["baseUrl"]);

/** A vendor's public function. It carries the definition, from which the table of providers is built. */
export function defineVendor(vendor: Vendor): ModelFactory {
  const caller = `${vendor.name.replaceAll(/-(\w)/g, (_, letter: string) => letter.toUpperCase())}()`;
  const rule = hasOwnAddress(vendor) ? OPTIONS : WITH_ADDRESS;
  const factory: ModelFactory = (id, options = {}) => {
    refuseFaults(caller, [...is.string(id, "the model's id"), ...rule(options, "")]);
    return createModel(vendor, id, options);
  };
  return Object.assign(factory, { vendor });
}

export const definitionOf = (factory: object): Vendor => (factory as { vendor: Vendor }).vendor;
