import { join } from "node:path";
import { is } from "@orchestra/core/internal";
import { withPlainLineEnds } from "@orchestra/core/internal/node";
import { listNames } from "@orchestra/core/report";
import { checkName, editableLayerOf } from "../config/paths.ts";
import { checkCall, type Project } from "../config/project.ts";
import { LEGACY } from "../dialects.ts";
import { pickScript, stemOf, visibleScripts } from "../scripts/catalogue.ts";
import { SCRIPT_EXTENSION } from "../scripts/search.ts";
import { addFile, type EditResult, refusal, removeFile, warnOfBrokenEnsembles } from "./project-files.ts";
import { SCRIPT_TEMPLATES, type ScriptTemplate } from "./script-templates.ts";

/** What a new script starts with. */
export interface NewScript {
  /** Default: the one for the name's extension, or else `basic`, which is Python. */
  readonly template?: ScriptTemplate;
  /** In place of the template's text. */
  readonly source?: string;
}

/** A script that was added. */
export interface CreatedScript extends EditResult {
  /** What to write after `script:`. */
  readonly script: string;
  /** Absent if its source was given. */
  readonly template: ScriptTemplate | undefined;
}

const NEW_SCRIPT = is.objectWith<NewScript>({
  template: is.oneOf(...Object.keys(SCRIPT_TEMPLATES)),
  source: is.string,
});

const TEMPLATE_FOR: readonly (readonly [RegExp, ScriptTemplate])[] = [
  [/\.py$/i, "basic"],
  [/\.mjs$/i, "javascript"],
  [/\.(ba)?sh$/i, "shell"],
];

/** Adds `scripts/[CATEGORY/]NAME` to the project. A name without an extension gets its template's. */
export function createScript(project: Project, reference: string, options: NewScript = {}): CreatedScript {
  checkCall("createScript", project, is.string(reference, "the name"), NEW_SCRIPT(options, ""));
  checkName(reference, "a script");
  const { template = "basic", source } = options;
  const script = SCRIPT_EXTENSION.test(reference) ? reference : reference + SCRIPT_TEMPLATES[template].extension;
  const fitting = TEMPLATE_FOR.find(([extension]) => extension.test(script))?.[1];
  const content = source === undefined ? fitting && SCRIPT_TEMPLATES[fitting].source : withPlainLineEnds(source);
  if (content === undefined)
    throw refusal(`no template fits ${script}. Give its source, or end it in .py, .mjs or .sh.`);
  const hidden = visibleScripts(project).find((each) => each.script === script);
  const path = join(project.local.folder, "scripts", script);
  addFile(project, { path, content, mode: 0o777 });
  const warnings = hidden ? [`In this project it takes the place of the ${hidden.origin} script ${script}.`] : [];
  return { path, script, template: source === undefined ? fitting : undefined, warnings };
}

/** Deletes a script, given by its whole path below `scripts/`, with or without its extension. */
export async function deleteScript(project: Project, reference: string): Promise<EditResult> {
  checkCall("deleteScript", project, is.string(reference, "the name"));
  const all = visibleScripts(project);
  const exact = all.filter(({ script }) => script === reference);
  const [meant, ...others] = exact.length > 0 ? exact : all.filter(({ script }) => stemOf(script) === reference);
  if (!meant) throw refusal(`give the script's whole path, such as ${pickScript(project, reference).script}.`);
  if (others.length > 0) {
    throw refusal(`"${reference}" could mean ${listNames([meant, ...others].map(({ script }) => script))}. Name one.`);
  }
  const { found: path, script, origin } = meant;
  if (typeof path !== "string" || !editableLayerOf(project, path)) {
    throw refusal(
      `${script} is ${origin === "global" ? `one of ${LEGACY.name}'s global scripts` : `a ${origin} script`}, which is only read.`,
    );
  }
  return { path, warnings: await warnOfBrokenEnsembles(project, () => removeFile(path)) };
}
