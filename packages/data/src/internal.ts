// For the runtime, which reads cases under a project's limits. Nothing here is promised to users.

export { readCasesFile } from "./read-cases.ts";
