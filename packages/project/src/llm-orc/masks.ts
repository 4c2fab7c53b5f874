import { join } from "node:path";
import type { Fault } from "@orchestra/core";
import { FORMATS } from "@orchestra/core/internal";
import { isFile } from "@orchestra/core/internal/node";
import * as z from "zod";
import type { Dialect, Mask } from "../dialect/dialect.ts";
import { readFields } from "../yaml/fields.ts";
import { YamlLocation } from "../yaml/location.ts";
import { listOf, oneOf, wholeNumber } from "../yaml/values.ts";
import { CONFIG_SIZE, YamlFile } from "../yaml/yaml-file.ts";

export const MASKS_FILE = "masks.yaml";

const MASKS = z.object({ format: wholeNumber(1), llm_orc: listOf(oneOf<Mask>("config", "ensembles")) });

export function readMasks(global: { folder: string; dialect: Dialect }, faults: Fault[]): Mask[] {
  const path = join(global.folder, MASKS_FILE);
  if (!isFile(path)) return [];
  const file = new YamlFile(path, global.dialect, CONFIG_SIZE).ofKind("masks");
  faults.push(...file.faults);
  return readFields(MASKS, file.value ?? {}, new YamlLocation(file, faults), { subject: MASKS_FILE }).llm_orc ?? [];
}

export function masksText(masks: readonly Mask[]): string {
  return `# The parts of llm-orc's global folders that Orchestra passes over.
# Delete this file to have them read again.
format: ${FORMATS.masks}
llm_orc: [${masks.join(", ")}]
`;
}
