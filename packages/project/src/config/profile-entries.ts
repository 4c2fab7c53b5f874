import { basename, join } from "node:path";
import type { Fault } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import { YAML_EXTENSION } from "@orchestra/core/internal/node";
import { LEGACY } from "../dialects.ts";
import { YamlLocation } from "../yaml/location.ts";
import { CONFIG_SIZE, YamlFile } from "../yaml/yaml-file.ts";
import type { ConfigFile } from "./config-file.ts";
import { type Layer, type Origin, yamlFilesUnder } from "./layers.ts";
import { LOCAL, providerName } from "./provider-names.ts";

/** A profile as it is written. It is checked only when used, so that a broken one stops nothing else. */
export interface ProfileEntry {
  readonly name: string;
  readonly source: Origin | "built-in";
  readonly value: unknown;
  readonly location?: YamlLocation;
}

const BUILT_IN = Object.entries({ [LOCAL]: { provider: LOCAL, model: "default" }, ...LEGACY.profiles }).map(
  ([name, value]): ProfileEntry => ({ name, source: "built-in", value }),
);

/** A higher layer's profile replaces a lower one's whole. Within a layer, `config.yaml` beats `profiles/`. */
export function collectProfiles(
  layers: readonly Layer[],
  configs: readonly ConfigFile[],
  faults: Fault[],
): Map<string, ProfileEntry> {
  const written = layers.flatMap((layer) => {
    const config = configs.find((candidate) => candidate.layer === layer);
    const inConfig = config ? fromMap(layer, config.fields.model_profiles, config.location.at("model_profiles")) : [];
    return [...inConfig, ...fromFolder(layer, faults)];
  });
  const profiles = new Map<string, ProfileEntry>();
  for (const entry of [...written, ...BUILT_IN]) if (!profiles.has(entry.name)) profiles.set(entry.name, entry);
  return profiles;
}

function fromMap({ source }: Layer, map: unknown, location: YamlLocation): ProfileEntry[] {
  return Object.entries(isRecord(map) ? map : {}).map(([name, value]) => ({
    name,
    source,
    value,
    location: location.at(name),
  }));
}

/** A file holds one profile, a `model_profiles:` map or a `profiles:` list. */
function fromFolder(layer: Layer, faults: Fault[]): ProfileEntry[] {
  const folder = join(layer.folder, "profiles");
  return yamlFilesUnder(folder).flatMap((path) => {
    const file = new YamlFile(join(folder, path), layer.dialect, CONFIG_SIZE).ofKind("profiles");
    faults.push(...file.faults.map((fault): Fault => ({ ...fault, severity: "warning" })));
    const location = new YamlLocation(file, faults);
    const named = (value: unknown, at: YamlLocation): ProfileEntry => {
      const name =
        (isRecord(value) ? at.at("name").nameOf(value.name) : file.peek("name")) ??
        basename(path).replace(YAML_EXTENSION, "");
      return { name, source: layer.source, value, location: at };
    };
    const { format: _format, ...rest } = isRecord(file.value) ? file.value : {};
    const { model_profiles: map, profiles: list } = rest;
    if (map) return fromMap(layer, map, location.at("model_profiles"));
    return Array.isArray(list)
      ? list.map((value, index) => named(value, location.at("profiles", index)))
      : [named(isRecord(file.value) ? rest : file.value, location)];
  });
}

/** The variables that profiles take keys from, whatever they are called. */
export function keyVariablesOf({ profiles }: { profiles: ReadonlyMap<string, ProfileEntry> }): string[] {
  return [...profiles.values()].flatMap(({ value }) =>
    isRecord(value) && value.api_key_env ? `${value.api_key_env}` : [],
  );
}

export function providerOf({ value }: ProfileEntry): string | undefined {
  return isRecord(value) && typeof value.provider === "string" ? providerName(value.provider) : undefined;
}
