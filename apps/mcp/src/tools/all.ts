import type { Tool } from "../tool.ts";
import { ARTIFACTS } from "./artifacts.ts";
import { runCouncil } from "./council.ts";
import { ENSEMBLES } from "./ensembles.ts";
import { evaluateTool } from "./evaluate.ts";
import { LIBRARY } from "./library.ts";
import { mapTool } from "./map.ts";
import { ORIENTATION } from "./orientation.ts";
import { planTool } from "./plan.ts";
import { PROFILES } from "./profiles.ts";
import { READINESS } from "./readiness.ts";
import { RUNNING } from "./running.ts";
import { SCRIPTS } from "./scripts.ts";
import { tuneTool } from "./tune.ts";

export const TOOLS: readonly Tool[] = [
  ...ORIENTATION,
  ...RUNNING,
  mapTool,
  planTool,
  runCouncil,
  tuneTool,
  evaluateTool,
  ...READINESS,
  ...ENSEMBLES,
  ...LIBRARY,
  ...PROFILES,
  ...SCRIPTS,
  ...ARTIFACTS,
];
