// For the runtime and the apps, which build councils and show them. Nothing here is promised to users.

export { councilWork } from "./council-agent.ts";
export { fromCouncilDocument } from "./document.ts";
export type { ResolvedMember } from "./members/member.ts";
export { parseModelName } from "./members/model-names.ts";
export { requireKeys } from "./members/require-keys.ts";
export { MAX_KEMENY_MEMBERS } from "./ranking/kemeny.ts";
export { knownModel } from "./registry/known-models.ts";
