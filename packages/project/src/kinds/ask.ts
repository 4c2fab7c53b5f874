import { askPerson, faultOfForm } from "@orchestra/core/internal";
import * as z from "zod";
import { compileTemplate } from "../expressions/template.ts";
import { flag, text } from "../yaml/values.ts";
import { type AgentKind, COMMON } from "./kind.ts";

/** YAML may have read `no` or `3` as something other than text. */
const answer = z.union(
  [z.string(), z.number().transform(String), z.boolean().transform((yes) => (yes ? "yes" : "no"))],
  "write text here",
);

const { timeout_seconds: _noClockRuns, ...UNTIMED } = COMMON;

const SCHEMA = z.object({
  ...UNTIMED,
  ask: text.regex(/\S/, "write the question"),
  choices: z.array(answer, "write a list, such as [ship, revise]"),
  approval: flag,
  default: answer,
});

export const ASK: AgentKind<typeof SCHEMA> = {
  key: "ask",
  schema: SCHEMA,
  inert: ["timeout_seconds"],
  read({ wiring, fields, location }) {
    if (fields.ask === undefined) return undefined;
    const question = compileTemplate(fields.ask, wiring.dependsOn, location.at("ask"));
    const fault = faultOfForm(fields);
    if (fault) {
      const remedy = "give either choices or approval, and a default that they allow";
      return location.at("ask").error(`agent "${wiring.name}" cannot ask: ${fault}`, remedy, "key");
    }
    return () => askPerson({ ...fields, question });
  },
};
