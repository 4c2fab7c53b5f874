// For the sibling packages, which start processes of their own. Nothing here is promised to users.

export { type ProcessResult, runProcess } from "./process/run-process.ts";
export type { Command } from "./process/spawn-piped.ts";
export { type RunningProcess, startProcess } from "./process/start-process.ts";
export { type Environment, scriptEnvironment } from "./script/environment.ts";
export { ORCHESTRA_PROTOCOL, type ScriptProtocol, type ScriptStart } from "./script/protocol.ts";
export { scriptEnding } from "./script/response.ts";
export { scriptLeaf } from "./script/script.ts";
export { maskSecrets, withheldHint } from "./script/secrets.ts";
export { fileSource } from "./sources/files.ts";
export { programSources, watchedSources } from "./sources/program-sources.ts";
export { variableSources } from "./sources/variables.ts";
