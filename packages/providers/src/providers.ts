import type { Model } from "@orchestra/core";
import { createModel } from "./model/create-model.ts";
import { definitionOf } from "./model/define-vendor.ts";
import { listModels } from "./model/list-models.ts";
import type { CompatibleOptions } from "./model/options.ts";
import { hasOwnAddress, type Vendor, type VendorInfo } from "./model/vendor.ts";
import * as vendors from "./vendors/all.ts";

/** What a program needs to build a vendor's models from configuration. */
export interface Provider extends VendorInfo {
  create(id: string, options?: Partial<CompatibleOptions>): Model;
  /** Asks a self-run server for the ids of its models. Cloud providers lack this. */
  listModels?(options: Partial<CompatibleOptions>, signal: AbortSignal): Promise<string[]>;
}

/** The built-in providers by name, in the order in which they are shown: those with an address of their own first. */
export const PROVIDERS: Readonly<Record<string, Provider>> = Object.fromEntries(
  Object.values(vendors)
    .map(definitionOf)
    .sort((a, b) => Number(hasOwnAddress(b)) - Number(hasOwnAddress(a)) || (a.name < b.name ? -1 : 1))
    .map((vendor) => [vendor.name, providerOf(vendor)]),
);

/** The provider with this name or alias, in lower case. */
export function findProvider(written: string): Provider | undefined {
  return Object.values(PROVIDERS).find(({ name, aliases }) => name === written || aliases?.includes(written));
}

function providerOf(vendor: Vendor): Provider {
  const { listing } = vendor;
  return {
    ...vendor,
    create: (id, options = {}) => createModel(vendor, id, options),
    listModels: listing && ((options, signal) => listModels({ ...vendor, listing }, options, signal)),
  };
}
