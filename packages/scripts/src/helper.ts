export { defineScript } from "./script/define-script.ts";
export type { ScriptRequest } from "./script/request.ts";
