import type { Leaf } from "@orchestra/core/extend";
import { MEGABYTE } from "@orchestra/core/internal/node";
import type { ScriptOptions } from "@orchestra/scripts";
import { type ScriptProtocol, scriptLeaf } from "@orchestra/scripts/internal";
import { keyVariablesOf } from "../config/profile-entries.ts";
import type { Project } from "../config/project.ts";
import type { Protocol, ScriptPlacement } from "../dialect/dialect.ts";
import { DIALECTS } from "../dialects.ts";
import { primitiveAgent } from "./primitives/primitive.ts";
import { type FoundScript, isPrimitive } from "./search.ts";

export interface ScriptAgent extends ScriptPlacement, Pick<ScriptOptions, "env" | "watch" | "timeoutMs"> {
  readonly found: FoundScript;
  readonly protocol: Protocol;
  /** Lets a trial run see, or replace, what passes through the process's streams. */
  readonly tap?: (protocol: ScriptProtocol) => ScriptProtocol;
}

/** The one way that a project runs a script, in an ensemble or alone. */
export function scriptAgent(project: Project, agent: ScriptAgent): Leaf {
  const { found, parameters, env, watch, timeoutMs, tap = (protocol) => protocol } = agent;
  const dialect = DIALECTS[agent.protocol];
  if (isPrimitive(found)) return dialect.primitive(primitiveAgent(found, project, agent), agent);
  const options: ScriptOptions = {
    parameters,
    env,
    watch,
    timeoutMs,
    withhold: keyVariablesOf(project),
    cwd: project.root,
    maxOutputBytes: project.settings.scriptOutputMb * MEGABYTE,
  };
  return dialect.script(found, agent, (protocol) => scriptLeaf(found, options, tap(protocol)));
}
