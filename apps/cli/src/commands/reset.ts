import { shownPath } from "@orchestra/core/node";
import { printable } from "@orchestra/core/report";
import { type ResetPlan, resetGlobal, resetLocal } from "@orchestra/project";
import { EXIT } from "../exit-status.ts";
import { confirmed } from "../terminal/confirm.ts";
import { note, warn } from "../terminal/messages.ts";
import type { ResetFlags } from "./init.definition.ts";

const shown = (path: string): string => shownPath(path, process.cwd());

export async function resetCommand(scope: "global" | "local", flags: ResetFlags): Promise<number> {
  const confirm = ({ folder, removes, masks }: ResetPlan): Promise<boolean> => {
    const backup = flags.backup === false ? "with no backup" : "after a backup";
    if (removes.length > 0) warn(`This removes ${removes.join(", ")}, ${backup}.`);
    for (const each of masks) warn(`Orchestra will pass over the ${partsOf(flags)} in ${shown(each)}.`);
    return confirmed(`Reset ${shown(folder)}?`);
  };
  const { backup, resetEnsembles, resetAuth, projectName } = flags;
  const options = { backup, resetEnsembles, confirm: flags.yes ? undefined : confirm };
  const reset = await (scope === "global"
    ? resetGlobal({ ...options, resetAuth })
    : resetLocal({ ...options, projectName }));
  if (!reset) {
    note("Nothing was changed.");
    return EXIT.failed;
  }
  const lines = [
    `Reset the ${partsOf(flags)} in ${shown(reset.folder)}`,
    ...reset.masks.map((folder) => `Masked, and left unchanged: ${shown(folder)}`),
    ...(reset.backup === undefined ? [] : [`Backup: ${shown(reset.backup)}`]),
  ];
  process.stdout.write(`${printable(lines.join("\n"))}\n`);
  return EXIT.ok;
}

function partsOf({ resetEnsembles, resetAuth }: ResetFlags): string {
  const parts = [
    "settings",
    "profiles",
    ...(resetEnsembles ? ["ensembles", "scripts"] : []),
    ...(resetAuth ? ["keys"] : []),
  ];
  return `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}
