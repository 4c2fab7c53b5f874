export type { Environment, Origin } from "./config/layers.ts";
export { checkNotReadOnly } from "./config/paths.ts";
export { type LocalPackage, openProject, type Project, type ProjectOptions } from "./config/project.ts";
export {
  COUNCIL_AGENT,
  councilResultOf,
  isCouncil,
  type LoadedCouncil,
  loadCouncil,
  readOutputSchema,
} from "./council/load-council.ts";
export {
  type ListingOptions,
  listCouncilModels,
  loadModelList,
  type ModelListing,
  saveModelList,
} from "./council/model-list.ts";
export type { CouncilRequest } from "./council/request.ts";
export {
  type CouncilDefaults,
  councilDefaults,
  resetCouncilDefaults,
  saveCouncilDefaults,
} from "./council/saved-defaults.ts";
export { type AddedCredential, addCredential, faultInKey, type NewCredential } from "./credentials/add.ts";
export { allowHost, disallowHost, type HostChange } from "./credentials/allowed-hosts.ts";
export { type Credential, type CredentialList, listCredentials } from "./credentials/list.ts";
export { CREDENTIAL_PROVIDERS, WHY_NOT_PRO_MAX } from "./credentials/providers.ts";
export { type Removal, removeAllCredentials, removeCredential } from "./credentials/remove.ts";
export type { Protocol } from "./dialect/dialect.ts";
export type { EnsembleChanges } from "./editing/ensemble-changes.ts";
export { createEnsemble, deleteEnsemble, type NewEnsemble, updateEnsemble } from "./editing/ensembles.ts";
export { createProfile, deleteProfile, updateProfile } from "./editing/profiles.ts";
export type { EditResult } from "./editing/project-files.ts";
export { createScript, deleteScript, type NewScript } from "./editing/scripts.ts";
export { describeKeys } from "./editor-schema/describe-keys.ts";
export { type FoundEnsemble, findEnsemble, validateEnsemble } from "./ensembles/find-ensemble.ts";
export { type LoadedEnsemble, type LoadOptions, loadEnsemble } from "./ensembles/load-ensemble.ts";
export {
  browseLibrary,
  type LibraryEnsemble,
  type LibraryItems,
  libraryInfo,
  searchLibrary,
  showFromLibrary,
} from "./library/browse.ts";
export { type CopyOptions, type CopyResult, copyFromLibrary } from "./library/copy.ts";
export type { FetchOptions } from "./library/fetch-library.ts";
export { type ListedEnsemble, libraryProblem, listEnsembles } from "./listing/list-ensembles.ts";
export { type ListedProfile, listProfiles } from "./listing/list-profiles.ts";
export { type AgentStatus, checkEnsemble, type EnsembleStatus } from "./readiness/ensembles.ts";
export { type CheckScope, type ConfigurationReport, checkConfiguration, checkProviders } from "./readiness/report.ts";
export type { Availability } from "./readiness/status.ts";
export { getScript, listScripts, type ScriptEntry } from "./scripts/describe.ts";
export { type TestScriptOptions, testScript } from "./scripts/test-script.ts";
export { type InitOptions, initProject } from "./setup/init.ts";
export { type ResetOptions, type ResetPlan, resetGlobal, resetLocal } from "./setup/reset.ts";
export type { Check } from "./validation/checks.ts";
export { type LoadedValidation, loadValidation } from "./validation/load-validation.ts";
