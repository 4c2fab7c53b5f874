import type { Command } from "commander";
import { type FormatFlags, withFormat } from "../flags/format.ts";
import { RUN_ARGUMENT } from "../flags/run.ts";
import { days } from "../flags/values.ts";

export interface ShowFlags extends FormatFlags {
  readonly execution?: string;
}

export interface CleanFlags extends FormatFlags {
  readonly olderThan?: number;
  readonly dryRun?: boolean;
  readonly yes?: boolean;
}

export function defineArtifacts(program: Command): void {
  const actions = () => import("./artifacts.ts");
  const artifacts = program
    .command("artifacts")
    .alias("ar")
    .description("List, show, export and delete stored runs")
    .addHelpText("after", "\nExample:\n  orchestra artifacts show code-review");

  withFormat(artifacts.command("list").description("List the ensembles that have runs, or one ensemble's runs"))
    .argument("[ensemble]", "list this ensemble's runs")
    .addHelpText(
      "after",
      "\nExamples:\n  orchestra artifacts list\n  orchestra artifacts list code-review --output-format json",
    )
    .action(async (ensemble: string | undefined, flags: FormatFlags) => (await actions()).listCommand(ensemble, flags));

  withFormat(artifacts.command("show").description("Show a run's input, responses and usage"))
    .argument("[run]", RUN_ARGUMENT)
    .option("--execution <stamp>", "this run of the ensemble, and not its newest")
    .addHelpText(
      "after",
      "\nExamples:\n  orchestra artifacts show code-review\n  orchestra artifacts show code-review/20261225-143000-123 --output-format json",
    )
    .action(async (run: string | undefined, flags: ShowFlags) => (await actions()).showCommand(run, flags));

  artifacts
    .command("export")
    .description("Write a run as one HTML file that opens offline")
    .argument("[run]", RUN_ARGUMENT)
    .option("-o, --output <file>", "write here, or to standard output with - (default: NAME-STAMP.html)")
    .addHelpText("after", "\nExample:\n  orchestra artifacts export code-review -o review.html")
    .action(async (run: string | undefined, { output }: { output?: string }) =>
      (await import("./artifacts-export.ts")).exportCommand(run, output),
    );

  withFormat(artifacts.command("clean").description("Delete old runs, but none that is in progress"))
    .argument("[run]", "only this ensemble's runs, or one run as NAME/STAMP")
    .option("--older-than <days>", "the least age; 0 is any (default: 30, or 0 for one run)", days)
    .option("--dry-run", "list the runs and delete nothing")
    .option("-y, --yes", "do not ask")
    .addHelpText(
      "after",
      "\nExamples:\n  orchestra artifacts clean --dry-run\n  orchestra artifacts clean code-review --older-than 7 --yes",
    )
    .action(async (run: string | undefined, flags: CleanFlags) =>
      (await import("./artifacts-clean.ts")).cleanCommand(run, flags),
    );
}
