import { isOrchestraError } from "@orchestra/core";
import {
  listCouncilModels,
  type ModelListing,
  type Project,
  resetCouncilDefaults,
  saveCouncilDefaults,
  saveModelList,
} from "@orchestra/project";
import { defaultsText, listingDocument, listingText } from "../council/model-table.ts";
import { currentProject, showFaults } from "../current-project.ts";
import { EXIT } from "../exit-status.ts";
import { complain, note, printJson, warn } from "../terminal/messages.ts";
import type { ModelsFlags } from "./council.definition.ts";

export async function modelsCommand(flags: ModelsFlags): Promise<void> {
  const { setDefaults: members, setChairman: chairman, reset } = flags;
  const project = currentProject();
  const isSaving = members !== undefined || chairman !== undefined;
  if (reset) {
    if (isSaving) warn("--reset overrides --set-defaults and --set-chairman.");
    resetCouncilDefaults(project);
  } else if (isSaving) {
    for (const warning of saveCouncilDefaults(project, { members, chairman })) warn(warning);
  }

  const listing = await listingOf(project, flags);
  showFaults(listing.defaults.warnings, project);
  if (flags.output !== undefined) {
    saveModelList(project, flags.output, listing.models);
    note(`The list is in ${flags.output}`);
  } else if (flags.outputFormat === "json") {
    printJson(listingDocument(listing));
  } else {
    const isBrief = (reset || isSaving) && !flags.pricing && !flags.discover;
    process.stdout.write(`${isBrief ? "" : `${listingText(listing)}\n`}${defaultsText(listing)}`);
  }
}

/** Without OpenRouter the registry is still of use, so it is listed, and the exit status tells of the failure. */
async function listingOf(project: Project, { pricing, discover }: ModelsFlags): Promise<ModelListing> {
  try {
    return await listCouncilModels(project, { pricing, discover });
  } catch (error) {
    if (!isOrchestraError(error) || error.code !== "connection") throw error;
    complain(error.message);
    process.exitCode = EXIT.failed;
    return listCouncilModels(project);
  }
}
