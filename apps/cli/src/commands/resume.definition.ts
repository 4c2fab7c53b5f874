import type { Command } from "commander";
import { answerOption, RUN_ARGUMENT, type RunFlags, withBatchFlags, withRunFlags } from "../flags/run.ts";
import { type TemporalFlags, withTemporalFlags } from "../flags/temporal.ts";
import { repeated } from "../flags/values.ts";

export interface ResumeFlags extends RunFlags, TemporalFlags {
  readonly from?: readonly string[];
  readonly dryRun?: boolean;
}

export function defineResume(program: Command): void {
  const command = program
    .command("resume")
    .description("Continue a run, reusing all that it finished and that has not changed")
    .argument("[run]", RUN_ARGUMENT)
    .option("--from <agent>", "run this agent and what follows it again; may be repeated", repeated)
    .option("--dry-run", "list what would be reused, and why the rest would run")
    .addOption(answerOption());
  withTemporalFlags(withRunFlags(withBatchFlags(command)))
    .option("--no-temporal", "continue a run from Temporal in this process")
    .addHelpText("after", "\nExample:\n  orchestra resume code-review --max-cost 2 --answer approve=yes")
    .action(async (reference: string | undefined, flags: ResumeFlags) => {
      process.exitCode = await (await import("./resume.ts")).resumeCommand(reference, flags);
    });
}
