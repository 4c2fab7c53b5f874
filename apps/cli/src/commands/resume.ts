import { isCouncil } from "@orchestra/project";
import {
  type Invocation,
  isEvaluation,
  isMap,
  isTuning,
  openResumable,
  previewResume,
  type RunControls,
  resume,
} from "@orchestra/runtime";
import { currentProject, showFaults } from "../current-project.ts";
import { EXIT } from "../exit-status.ts";
import { followRun } from "../follow/run.ts";
import { refuseDetaching } from "../remote/refuse-detaching.ts";
import { previewReport } from "../report/preview.ts";
import { printJson } from "../terminal/messages.ts";
import type { ResumeFlags } from "./resume.definition.ts";

export async function resumeCommand(reference: string | undefined, flags: ResumeFlags): Promise<number> {
  const { from, answer: answers } = flags;
  const project = currentProject(reference);
  const resumable = await openResumable(project, reference);
  const { ensemble, placement } = resumable;
  showFaults(ensemble?.warnings ?? [], project);
  if (flags.dryRun) {
    const preview = await previewResume(project, resumable, { from, answers });
    if (flags.outputFormat === "json") printJson(preview);
    else process.stdout.write(previewReport(preview));
    return EXIT.ok;
  }
  const start = (controls: RunControls): Invocation => resume(project, resumable, { ...controls, from });
  const address = flags.temporal ?? placement?.address;
  if (address) return (await import("../remote/follow-remote.ts")).followRemote(start, address, flags, placement);
  refuseDetaching(flags);
  if (ensemble && isCouncil(ensemble))
    return (await import("../follow/council.ts")).followCouncil(ensemble, start, flags);
  if (ensemble && isEvaluation(ensemble))
    return (await import("../follow/evaluation.ts")).followEvaluation(start, flags);
  if (ensemble && isMap(ensemble)) return (await import("../follow/map.ts")).followMap(start, flags);
  if (ensemble && isTuning(ensemble)) return (await import("../follow/tuning.ts")).followTuning(start, flags);
  return followRun(start, flags);
}
