import { existsSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";
import { findScript } from "../scripts/find-script.ts";
import type { Primitive } from "../scripts/primitives/primitive.ts";
import { scriptAgent } from "../scripts/script-agent.ts";
import { isPrimitive, protocolOf } from "../scripts/search.ts";
import { asMeant, readFields } from "../yaml/fields.ts";
import type { YamlLocation } from "../yaml/location.ts";
import { scriptName } from "../yaml/mentions.ts";
import { listOf, map, text, toMs } from "../yaml/values.ts";
import { type AgentKind, COMMON } from "./kind.ts";

const SCHEMA = z.object({
  ...COMMON,
  script: scriptName,
  parameters: map,
  env: listOf(text),
  watch: listOf(text),
});

export const SCRIPT: AgentKind<typeof SCHEMA> = {
  key: "script",
  schema: SCHEMA,
  read({ wiring, fields, location, protocol: chosen }) {
    const { script: written, parameters: given = {}, env, watch = [] } = fields;
    warnOfPlaceholders(given, wiring.dependsOn, location.at("parameters"));
    if (written === undefined) return undefined;
    return ({ project, sibling }) => {
      const found = findScript(project, written, location.at("script"));
      if (!found) return undefined;
      const parameters = isPrimitive(found) ? readParameters(found, given, location.at("parameters")) : given;
      watch.forEach((path, index) => {
        if (existsSync(resolve(project.root, path))) return;
        location
          .at("watch", index)
          .warn(`there is nothing at "${path}" to watch`, "write a path from the project's root");
      });
      const protocol = chosen ?? protocolOf(project, found, location.file.dialect);
      const timeoutMs = toMs(fields.timeout_seconds);
      const fanOut = wiring.fanOut ?? false;
      return scriptAgent(project, { written, found, protocol, parameters, env, watch, timeoutMs, fanOut, sibling });
    };
  },
};

function warnOfPlaceholders(
  parameters: Record<string, unknown>,
  dependsOn: readonly string[],
  location: YamlLocation,
): void {
  for (const [key, value] of Object.entries(parameters)) {
    const placeholders = typeof value === "string" ? [...value.matchAll(/\$\{([^.{}]+)[^{}]*\}/g)] : [];
    const [placeholder] = placeholders.find(([, name = ""]) => dependsOn.includes(name)) ?? [];
    if (!placeholder) continue;
    location
      .at(key)
      .warn(`${placeholder} is passed as it is`, "a script of your own can read its dependencies", "value");
  }
}

/** Their values are judged when it runs, since an ensemble may be there to test how a primitive fails. */
function readParameters(
  { path, parameters }: Primitive,
  given: object,
  location: YamlLocation,
): Record<string, unknown> {
  const anyValues = z.object(Object.fromEntries(Object.keys(parameters.shape).map((key) => [key, z.unknown()])));
  readFields(anyValues, given, location, { subject: `the parameters of ${path}` });
  const meant = Object.entries(given).map(([key, value]) =>
    Object.hasOwn(parameters.shape, key)
      ? [key, asMeant(parameters.shape[key], value, location.at(key))]
      : [key, value],
  );
  return Object.fromEntries(meant);
}
