import type { Command } from "commander";
import { formatOption } from "../flags/format.ts";
import { OUTPUT_FORMATS, withCapFlags } from "../flags/run.ts";
import { type InvokeFlags, withEnsembleAndInput } from "./invoke.definition.ts";

const PLAN_FORMATS = [...OUTPUT_FORMATS, "mermaid"] as const;

export interface PlanFlags extends Omit<InvokeFlags, "outputFormat"> {
  readonly outputFormat?: (typeof PLAN_FORMATS)[number];
}

export function definePlan(program: Command): void {
  const command = program
    .command("plan")
    .description("Show what a run would call, its likely cost and its ceilings, without running anything");
  withCapFlags(withEnsembleAndInput(command))
    .addOption(formatOption("rich and text are the table, the default", PLAN_FORMATS))
    .addHelpText("after", "\nExample:\n  orchestra plan code-review --input-file change.diff")
    .action(async (reference: string, input: string | undefined, flags: PlanFlags) => {
      await (await import("./plan.ts")).planCommand(reference, input, flags);
    });
}
