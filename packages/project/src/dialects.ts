import { ORCHESTRA_PROTOCOL } from "@orchestra/scripts/internal";
import type { Dialect, LegacyTool, Protocol } from "./dialect/dialect.ts";
import { LLM_ORC } from "./llm-orc/dialect.ts";
import { withParsedUpstream } from "./llm-orc/script-agent.ts";

// The one file that imports `llm-orc/`.

export const LEGACY: LegacyTool = LLM_ORC;

export const ORCHESTRA: Dialect = {
  name: "orchestra",
  projectFolder: ".orchestra",
  yaml: { version: "1.2", merge: true },
  isLenient: false,
  agent: (work) => work,
  nested: (work) => work,
  primitive: (leaf) => leaf,
  script: (_source, { sibling }, leafOf) => withParsedUpstream(leafOf(ORCHESTRA_PROTOCOL), sibling),
};

export const DIALECTS: Readonly<Record<Protocol, Dialect>> = { orchestra: ORCHESTRA, "llm-orc": LEGACY };

export const PROTOCOLS = Object.keys(DIALECTS) as Protocol[];
