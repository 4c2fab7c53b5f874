import { OrchestraError } from "@orchestra/core";
import * as z from "zod";

const FUNCTION = z.custom((value) => typeof value === "function", "expected a function");
/** Unlike `z.number()`, it takes `Infinity`. */
export const LIMIT = z.custom((value) => typeof value === "number" && value >= 0, "expected a number, 0 or more");

const COMMON = {
  host: z.string().optional(),
  port: z.int(),
  token: z.string().optional(),
  hostAliases: z.array(z.string()).optional(),
  allowedOrigins: z.array(z.string()).optional(),
  maxBodyMb: LIMIT.optional(),
  openProject: FUNCTION,
  onError: FUNCTION.optional(),
  onRun: FUNCTION.optional(),
};

/** A misspelt option would leave a server without the guard or the cap that its user meant to set. */
export function checkOptions(server: string, options: unknown, own: z.ZodRawShape): void {
  const { error } = z.strictObject({ ...COMMON, ...own }).safeParse(options);
  if (error) throw new OrchestraError("invalid_configuration", `${server}():\n${z.prettifyError(error)}`);
}
