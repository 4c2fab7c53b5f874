import { OrchestraError } from "@orchestra/core";
import { describeIssues } from "@orchestra/core/internal/node";
import { type LoadedCouncil, loadCouncil } from "@orchestra/project";
import { COUNCIL_REQUEST, requireCouncilKeys } from "@orchestra/project/internal";
import { START_FILE } from "@orchestra/store/internal";
import type { RunKind } from "./kind.ts";

export const COUNCIL: RunKind<LoadedCouncil> = {
  reload(project, source) {
    const request = COUNCIL_REQUEST.safeParse("request" in source && source.request);
    if (request.success) return loadCouncil(project, request.data);
    const fault = describeIssues(request.error);
    const message = `The council in this run's ${START_FILE} cannot be read (${fault}). Restore it, or start afresh.`;
    throw new OrchestraError("invalid_journal", message);
  },
  // The deputy needs its key too, although it may never be asked.
  check: (council, { keyHint = "" }) => requireCouncilKeys(council, keyHint),
};
