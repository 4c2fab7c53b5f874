// For the sibling packages, which build models from configuration. Nothing here is promised to users.

export { DEFAULT_COUNCIL, DEFAULT_MODELS, MODELS, retirementOf, successorOf } from "./catalogue/models.ts";
export { REASONING_LEVELS } from "./model/options.ts";
export { hasOwnAddress } from "./model/vendor.ts";
export { findProvider, PROVIDERS, type Provider } from "./providers.ts";
