import { join } from "node:path";
import type { Fault } from "@orchestra/core";
import { isError, isFile } from "@orchestra/core/internal/node";
import { listNames } from "@orchestra/core/report";
import * as z from "zod";
import { LEGACY } from "../dialects.ts";
import { type Fields, readFields } from "../yaml/fields.ts";
import { YamlLocation } from "../yaml/location.ts";
import { ignored, listOf, map, megabytes, name, seconds, text, wholeNumber } from "../yaml/values.ts";
import { CONFIG_SIZE, YamlFile } from "../yaml/yaml-file.ts";
import type { Layer } from "./layers.ts";

/** Keys of the legacy tool's default file, which would otherwise be warned of on every run. */
const ignoredIn = (place: string): object =>
  Object.fromEntries(LEGACY.inertKeys[place]?.map((key) => [key, ignored]) ?? []);

export const PROVIDER = z.object({
  max_concurrent: wholeNumber(1),
  requests_per_minute: wholeNumber(1),
  tokens_per_minute: wholeNumber(1),
  module: text,
});

export const CONFIG = z.object({
  format: wholeNumber(1),
  project: z.object({ name, ...ignoredIn("project") }),
  model_profiles: map,
  providers: map,
  mcp_servers: map.describe("MCP servers whose tools agents may use, by name."),
  allowed_hosts: listOf(text),
  performance: z.object({
    execution: z.object({
      default_timeout: seconds,
      default_max_tokens: wholeNumber(1),
      max_ensemble_depth: wholeNumber(0),
      max_attempts: wholeNumber(1),
      max_repairs: wholeNumber(0),
      ...ignoredIn("execution"),
    }),
    concurrency: z.object({
      max_concurrent_agents: wholeNumber(0),
      max_concurrent_scripts: wholeNumber(1),
      ...ignoredIn("concurrency"),
    }),
    ...ignoredIn("performance"),
  }),
  limits: z.object({
    ensemble_file_mb: megabytes,
    agents: wholeNumber(1),
    instances: wholeNumber(1),
    input_mb: megabytes,
    script_output_mb: megabytes,
  }),
});

/** One layer's `config.yaml`. */
export interface ConfigFile {
  readonly layer: Layer;
  readonly location: YamlLocation;
  readonly fields: Fields<typeof CONFIG>;
}

export function readConfigFile(layer: Layer, faults: Fault[]): ConfigFile | undefined {
  const path = join(layer.folder, "config.yaml");
  if (!isFile(path)) return undefined;
  const file = new YamlFile(path, layer.dialect, CONFIG_SIZE).ofKind("config");
  faults.push(...file.faults);
  if (file.value === undefined) return undefined;
  const found: Fault[] = [];
  const fields = readFields(CONFIG, file.value, new YamlLocation(file, found), { subject: "config.yaml" });
  faults.push(...found.filter(isError), ...inBrief(found.filter((fault) => !isError(fault))));
  return { layer, location: new YamlLocation(file, faults), fields };
}

/** Every command shows the warnings of unknown keys, so more than two become one. */
function inBrief(warnings: readonly Fault[]): readonly Fault[] {
  const [first] = warnings;
  if (!first || warnings.length <= 2) return warnings;
  const keys = warnings.map(
    ({ excerpt, column }) => excerpt?.text.slice(column - 1, column - 1 + excerpt.length) ?? "",
  );
  return [{ ...first, message: `these keys have no effect: ${listNames(keys, 30)}`, remedy: "they can be removed" }];
}
