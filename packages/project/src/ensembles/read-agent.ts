import { isRecord, nearest, type Wiring } from "@orchestra/core/internal";
import type * as z from "zod";
import type { Protocol } from "../dialect/dialect.ts";
import { DIALECTS } from "../dialects.ts";
import { referencesIn } from "../expressions/template.ts";
import { KINDS } from "../kinds/all.ts";
import { type AgentKind, type COMMON, inertKeysOf, type Link } from "../kinds/kind.ts";
import { MODEL } from "../kinds/model.ts";
import { type Fields, readFields } from "../yaml/fields.ts";
import type { YamlLocation } from "../yaml/location.ts";

const OTHER_KINDS = KINDS.flatMap(({ key }) => (key === MODEL.key ? [] : key));
const MARKERS = [...KINDS.map(({ key }) => key), "model", "provider"];

export interface WrittenAgent {
  readonly wiring: Wiring;
  readonly location: YamlLocation;
  /** The condition for running it, as written. */
  readonly when: string | undefined;
  /** Absent if the entry is too broken to link. */
  readonly link: Link | undefined;
}

export function readAgent(
  value: unknown,
  location: YamlLocation,
  ensembleProtocol?: Protocol,
): WrittenAgent | undefined {
  if (!isRecord(value))
    return location.error("an agent must be a map of keys and values", "start it with: - name: NAME");
  const keys = Object.keys(value);
  // A misspelt marker still tells the kind, so that it is the only fault and not all the keys beside it.
  const marker = MARKERS.find((key) => keys.includes(key)) ?? keys.map((key) => nearest(key, MARKERS)).find(Boolean);
  const kind = KINDS.find(({ key }) => key === marker) ?? (MODEL as AgentKind);
  const subject = value.name ? `agent "${location.at("name").nameOf(value.name) ?? value.name}"` : "this agent";
  const rivals = KINDS.filter((other) => other !== kind && keys.includes(other.key)).map(({ key }) => key);
  for (const key of rivals) {
    location.at(key).error(`${subject} has both ${kind.key} and ${key}`, "keep one, or make two agents", "key");
  }
  // A blank key is absent elsewhere, but here that would run what was meant to be guarded.
  if (value.when === null)
    location.at("when").error(`${subject} has no condition after when`, "write one, or remove it", "key");
  const own = Object.fromEntries(Object.entries(value).filter(([key]) => !rivals.includes(key)));
  const fields = readFields(kind.schema, own, location, { subject, unknownKey: "error", inert: inertKeysOf(kind) });
  if (!marker || value[marker] === null) {
    location.error(
      `${subject} has nothing to do`,
      `add a model_profile (such as local), or one of: ${OTHER_KINDS.join(", ")}`,
    );
  }
  if (value.name === undefined || value.name === null) location.error("this agent has no name", "add name: NAME");

  const wiring = wiringOf(fields, location);
  if (wiring) checkReferences(value, wiring, location);
  const { protocol = ensembleProtocol, when }: Fields<z.ZodObject<typeof COMMON>> = fields;
  const dialect = protocol ? DIALECTS[protocol] : location.file.dialect;
  return wiring && { wiring, location, when, link: kind.read({ wiring, fields, location, protocol, dialect }) };
}

function wiringOf(fields: Fields<z.ZodObject<typeof COMMON>>, location: YamlLocation): Wiring | undefined {
  const dependsOn = (fields.depends_on ?? []).map((entry, index) => {
    if (typeof entry === "string") return entry;
    for (const key of Object.keys(entry).filter((other) => other !== "agent_name")) {
      location.at("depends_on", index, key).warn(`"${key}" has no effect in depends_on`, "it can be removed");
    }
    return entry.agent_name;
  });
  if (fields.name === undefined) return undefined;
  const { name, fan_out: fanOut = false, input_key: inputKey, input_scope: inputScope, max_items: maxItems } = fields;
  if (maxItems !== undefined && !fanOut)
    location.at("max_items").warn("max_items has no effect here", "add fan_out: true");
  return {
    name,
    dependsOn,
    fanOut,
    inputKey,
    maxItems,
    inputScope,
    allowPartial: fields.allow_partial,
    readOnly: fields.read_only,
  };
}

/** A template or a condition that names what this agent is not given would be filled with nothing. */
function checkReferences(
  agent: Record<string, unknown>,
  { dependsOn, fanOut, inputScope }: Wiring,
  location: YamlLocation,
): void {
  const leftOut = inputScope === "dependencies" ? ["base_input", ...(fanOut ? [] : ["input"])] : [];
  for (const key of ["prompt", "ask", "dispatch", "when"]) {
    const template = agent[key];
    for (const reference of typeof template === "string" ? referencesIn(template) : []) {
      const [name = ""] = reference.split(".");
      if (dependsOn.includes(name)) continue;
      if (!fanOut && (name === "chunk_index" || name === "total_chunks")) {
        location.at(key).error(`${key} uses \${${name}}, which only an instance has`, "add fan_out: true");
      } else if (key !== "when" && leftOut.includes(name)) {
        location.at(key).error(`${key} uses \${${reference}}, which input_scope leaves out`, "remove one of the two");
      }
    }
  }
}
