import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { checkOptions, is } from "@orchestra/core/internal";
import { isFolder } from "@orchestra/core/internal/node";
import { readConfigFile } from "../config/config-file.ts";
import { findLocalLayer, globalLayer, type Layer, legacyLayers } from "../config/layers.ts";
import { PLACE_RULES, type ProjectOptions } from "../config/project.ts";
import { COUNCIL_FILE, maskSavedCouncils, savedCouncilFiles } from "../council/saved-defaults.ts";
import { CREDENTIAL_FILES, resetCredentials } from "../credentials/remove.ts";
import type { Mask } from "../dialect/dialect.ts";
import { LEGACY } from "../dialects.ts";
import { pathExists, withWriteErrors, writeFiles } from "../editing/write-files.ts";
import { addMissingFiles, projectNameFor, schemasIn } from "./init.ts";
import { configIn } from "./templates.ts";

const PARTS: Readonly<Record<Mask, readonly string[]>> = {
  config: ["config.yaml", "profiles"],
  // Ensembles need their scripts, so the two stay or go together.
  ensembles: ["ensembles", "scripts"],
};

/** No reset touches these, and they are too large or too secret to copy for nothing. */
const NOT_BACKED_UP = ["artifacts", "models", ".env"];

/** What a reset will change. */
export interface ResetPlan {
  /** The folder that is reset. */
  readonly folder: string;
  /** The files and folders in it that go, by name. */
  readonly removes: readonly string[];
  /** Older tools' global folders, in which the same parts are ignored from then on. They are not changed. */
  readonly masks: readonly string[];
}

/** A reset takes no `Project`, since a broken configuration is the usual reason for one. */
export interface ResetOptions extends Pick<ProjectOptions, "cwd" | "env"> {
  /** Default: `true`. */
  readonly backup?: boolean;
  /** Removes ensembles and scripts too. */
  readonly resetEnsembles?: boolean;
  /** Asked before anything changes. */
  readonly confirm?: (plan: ResetPlan) => Promise<boolean>;
}

/** What a reset changed. */
export interface Reset extends ResetPlan {
  /** The backup's folder. There is none if it was turned off, or there was nothing to copy. */
  readonly backup: string | undefined;
}

const RULES = { ...PLACE_RULES, backup: is.boolean, resetEnsembles: is.boolean, confirm: is.function };

/** Gives the nearest project a new configuration. The result is `undefined` if that was not confirmed. */
export async function resetLocal(options: ResetOptions & { projectName?: string } = {}): Promise<Reset | undefined> {
  checkOptions("resetLocal()", options, is.objectWith({ ...RULES, projectName: is.string }));
  const cwd = resolve(options.cwd ?? ".");
  const local = findLocalLayer(cwd, options.env ?? process.env);
  if (!local) throw new OrchestraError("invalid_input", `There is no project in or above ${cwd}. Run: orchestra init`);
  const name = projectNameFor(local, options.projectName ?? (formerName(local) || undefined));
  const plan = { folder: local.folder, removes: presentIn(local, namesOf(partsFor(options))), masks: [] };
  if (options.confirm && !(await options.confirm(plan))) return undefined;

  const backup = options.backup === false ? undefined : backUp(local, NOT_BACKED_UP);
  remove(local, plan.removes);
  writeFiles(schemasIn(local));
  addMissingFiles(local, [configIn(local, name)]);
  return { ...plan, backup };
}

/** Gives the user's global folder a new configuration. `resetAuth` forgets the stored keys too. */
export async function resetGlobal(options: ResetOptions & { resetAuth?: boolean } = {}): Promise<Reset | undefined> {
  checkOptions("resetGlobal()", options, is.objectWith({ ...RULES, resetAuth: is.boolean }));
  const { env = process.env, resetAuth } = options;
  const global = globalLayer(env);
  const parts = partsFor(options);
  const legacy = legacyLayers(env)
    .map(({ folder }) => folder)
    .filter(isFolder);
  // A saved council may name the profiles that go.
  const councils = savedCouncilFiles({ global, env }).map((path) => dirname(path));
  const plan = {
    folder: global.folder,
    removes: presentIn(global, [...namesOf(parts), COUNCIL_FILE, ...(resetAuth ? CREDENTIAL_FILES : [])]),
    masks: [...legacy, ...councils.filter((folder) => folder !== global.folder)],
  };
  if (options.confirm && !(await options.confirm(plan))) return undefined;

  // Keys that stay are not copied, or removing one later would leave it in a backup.
  const leftOut = [...NOT_BACKED_UP, ...(resetAuth ? [] : CREDENTIAL_FILES)];
  const backup = options.backup === false ? undefined : backUp(global, leftOut);
  const masks = [...new Set([...LEGACY.masks.read(global, []), ...(legacy.length > 0 ? parts : [])])];
  remove(global, [...namesOf(parts), LEGACY.masks.file]);
  const masking =
    masks.length > 0 ? [{ path: join(global.folder, LEGACY.masks.file), content: LEGACY.masks.text(masks) }] : [];
  writeFiles([...masking, ...schemasIn(global), configIn(global)]);
  if (councils.length > 0) maskSavedCouncils({ global, env });
  if (resetAuth) await resetCredentials({ global, env });
  return { ...plan, backup };
}

const partsFor = ({ resetEnsembles }: ResetOptions): Mask[] => (resetEnsembles ? ["config", "ensembles"] : ["config"]);

const namesOf = (parts: readonly Mask[]): string[] => parts.flatMap((part) => PARTS[part]);

const presentIn = ({ folder }: Layer, names: readonly string[]): string[] =>
  names.filter((name) => pathExists(join(folder, name)));

const formerName = (local: Layer): string | undefined => readConfigFile(local, [])?.fields.project?.name?.trim();

function remove({ folder }: Layer, names: readonly string[]): void {
  for (const name of names) withWriteErrors(folder, () => rmSync(join(folder, name), { recursive: true, force: true }));
}

/** Copies the folder to `FOLDER.backup-STAMP`, which only its owner can open. No earlier backup is touched. */
function backUp({ folder }: Layer, leftOut: readonly string[]): string | undefined {
  const names = isFolder(folder) ? readdirSync(folder).filter((name) => !leftOut.includes(name)) : [];
  if (names.length === 0) return undefined;
  const stamp = new Date().toISOString().replaceAll(/[-:.]/g, "");
  const backup = `${folder}.backup-${stamp}`;
  withWriteErrors(backup, () => {
    mkdirSync(backup, { mode: 0o700 });
    for (const name of names) {
      cpSync(join(folder, name), join(backup, name), { recursive: true, verbatimSymlinks: true });
    }
  });
  return backup;
}
