// For @orchestra/runtime and @orchestra/temporal. None of this is public.

export { checkCall } from "./config/project.ts";
export { requireCouncilKeys } from "./council/load-council.ts";
export { COUNCIL_REQUEST } from "./council/request.ts";
export { knownSecrets } from "./credentials/known-secrets.ts";
export { writtenFormOf } from "./ensembles/compiler.ts";
export { EnsembleIndex } from "./ensembles/ensemble-index.ts";
export { reloadEnsemble } from "./ensembles/load-ensemble.ts";
export { nameIn } from "./ensembles/read-ensemble.ts";
export { unknownColumns } from "./expressions/row.ts";
export { impliedProfile } from "./profiles/council-members.ts";
export { profileOf } from "./profiles/create-model.ts";
export { findKey } from "./profiles/keys.ts";
export { ModelResolver } from "./profiles/model-resolver.ts";
export type { Profile } from "./profiles/profile.ts";
export { routeOf } from "./profiles/route.ts";
export { Readiness } from "./readiness/availability.ts";
export { scriptAgent } from "./scripts/script-agent.ts";
export { searchScripts } from "./scripts/search.ts";
export { serverProblemsOf } from "./tools/server-readiness.ts";
export { assertionJudge } from "./validation/assertions.ts";
export { type Judgement, metricCheck, schemaCheck, structuralChecks, verdict } from "./validation/checks.ts";
export { criterionJudge } from "./validation/criteria.ts";
export { findValidations } from "./validation/find-validations.ts";
export { type Observation, observe } from "./validation/observation.ts";
