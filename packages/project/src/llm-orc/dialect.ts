import { join } from "node:path";
import type { Tags } from "yaml";
import type { LegacyTool } from "../dialect/dialect.ts";
import { readCredentials } from "./credentials.ts";
import { MASKS_FILE, masksText, readMasks } from "./masks.ts";
import { PROFILES } from "./profiles.ts";
import { respondingInText, respondingWithRecord } from "./responses.ts";
import { llmOrcPrimitive, llmOrcScript } from "./script-agent.ts";

const INERT_AGENT_KEYS = ["type", "synthesis_timeout_seconds"];

export const LLM_ORC: LegacyTool = {
  name: "llm-orc",
  projectFolder: ".llm-orc",
  // In YAML 1.1 `yes` is true, and llm-orc lets the last of two equal keys win.
  yaml: { version: "1.1", uniqueKeys: false, customTags: withPlainLettersAndDates },
  isLenient: true,
  modelWarning: (model, provider) =>
    model.startsWith("mock")
      ? `llm-orc makes up an answer for "${model}", but Orchestra asks ${provider} for it`
      : undefined,
  agent: respondingInText,
  nested: respondingWithRecord,
  primitive: llmOrcPrimitive,
  script: llmOrcScript,
  globalFolders: (configHome, home) => [join(configHome, "llm-orc"), join(home, ".llm-orc")],
  // llm-council's, under its later and its earlier name. It ignores XDG_CONFIG_HOME.
  councilFiles: (home) => ["council-api", "llm-council"].map((tool) => join(home, ".config", tool, "config.json")),
  library: {
    url: "https://github.com/mrilikecoding/llm-orchestra-library.git",
    checkout: "llm-orchestra-library",
    variablePrefix: "LLM_ORC",
  },
  protocolMarker: ".llm-orc-protocol",
  profiles: PROFILES,
  inertKeys: {
    ensemble_file: [
      "calibration_substrate_access",
      "output_retention",
      "output_schema",
      "output_substrate",
      "raw_output",
      "seat_contract",
      "serves",
      "test_mode",
      "topaz_skill",
    ],
    model_profile: INERT_AGENT_KEYS,
    loop: INERT_AGENT_KEYS,
    dispatch: INERT_AGENT_KEYS,
    ensemble: [...INERT_AGENT_KEYS, "system_prompt"],
    script: [...INERT_AGENT_KEYS, "system_prompt"],
    project: ["default_models"],
    performance: ["memory", "script_cache"],
    execution: ["monitoring_enabled", "streaming_enabled"],
    concurrency: ["connection_pool"],
  },
  masks: { file: MASKS_FILE, read: readMasks, text: masksText },
  readCredentials,
};

/** Its parser takes a bare `y` or `n` for text. Dates stay text too, which is how JSON must pass them on. */
function withPlainLettersAndDates(tags: Tags): Tags {
  return tags.flatMap((tag) => {
    if (typeof tag === "string" || !("test" in tag) || !tag.test) return tag;
    if (tag.tag.endsWith(":timestamp")) return [];
    return tag.tag.endsWith(":bool") ? { ...tag, test: new RegExp(`(?=..)${tag.test.source}`) } : tag;
  });
}
