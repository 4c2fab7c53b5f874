import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Fault, OrchestraError } from "@orchestra/core";
import { FORMATS, isRecord } from "@orchestra/core/internal";
import { writeJson } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import { ORCHESTRA } from "../dialects.ts";
import { YamlLocation } from "../yaml/location.ts";
import { CONFIG_SIZE, YamlFile } from "../yaml/yaml-file.ts";

export interface JsonFile {
  readonly value: Readonly<Record<string, unknown>>;
  readonly location: YamlLocation;
}

/** Reads an object. JSON is YAML too, and read as that its faults come with their lines. */
export function readJsonFile(path: string, faults: Fault[]): JsonFile | undefined {
  const file = new YamlFile(path, ORCHESTRA, CONFIG_SIZE).ofKind("council");
  const location = new YamlLocation(file, faults);
  faults.push(...file.faults.map((fault) => ({ ...fault, message: fault.message.replace("YAML syntax", "syntax") })));
  if (file.faults.length > 0) return undefined;
  if (!isRecord(file.value)) return location.error("this file must hold a JSON object", "start it with {");
  return { value: file.value, location };
}

export function writeJsonFile(path: string, value: object): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeJson(path, { format: FORMATS.council, ...value });
  } catch (cause) {
    throw new OrchestraError("storage", `${path} cannot be written: ${messageOf(cause)}`, { cause });
  }
}
