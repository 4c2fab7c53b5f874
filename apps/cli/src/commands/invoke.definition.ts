import { fileURLToPath } from "node:url";
import { type Command, Option } from "commander";
import { type ContinueFlags, continueOption } from "../flags/continue.ts";
import {
  answerOption,
  attachOption,
  configDirOption,
  ENSEMBLE_ARGUMENT,
  filesOption,
  planOption,
  profileOption,
  type RunFlags,
  reuseOption,
  withRunFlags,
} from "../flags/run.ts";
import { type TemporalFlags, withTemporalFlags } from "../flags/temporal.ts";

export interface InvokeFlags extends RunFlags, TemporalFlags, ContinueFlags {
  readonly input?: string;
  readonly inputData?: string;
  readonly inputFile?: readonly string[];
  readonly attach?: readonly string[];
  readonly configDir?: string;
  readonly profile?: string;
}

async function act(reference: string, input: string | undefined, flags: InvokeFlags): Promise<void> {
  process.exitCode = await (await import("./invoke.ts")).invokeCommand(reference, input, flags);
}

export function withEnsembleAndInput(command: Command): Command {
  return command
    .argument("<ensemble>", ENSEMBLE_ARGUMENT)
    .argument(
      "[input]",
      "the input, or a question about the files; without one, piped input or the ensemble's default_task",
    )
    .option("--input <text>", "the input")
    .addOption(new Option("--input-data <text>").hideHelp())
    .addOption(filesOption())
    .addOption(attachOption())
    .addOption(configDirOption())
    .addOption(profileOption());
}

export function defineInvoke(program: Command): void {
  const command = withEnsembleAndInput(program.command("invoke").alias("i").description("Run an ensemble"));
  withTemporalFlags(
    withRunFlags(
      command.addOption(continueOption()).addOption(answerOption()).addOption(reuseOption()).addOption(planOption()),
    ),
  )
    .addHelpText("after", "\nExample:\n  git diff | orchestra invoke code-review --output-format json")
    .action(act);
}

export function defineDemo(program: Command): void {
  // Every chunk of the bundle is in `dist`.
  const demo = (name: string): string => fileURLToPath(new URL(`../demo/${name}`, import.meta.url));
  withRunFlags(program.command("demo").description("Run a bundled ensemble on the embedded model, with no key"))
    .addOption(profileOption())
    .addHelpText("after", "\nExample:\n  orchestra demo --detailed")
    .action((flags: InvokeFlags) =>
      act(demo("plan-review.yaml"), undefined, { outputFormat: "rich", ...flags, inputFile: [demo("plan.txt")] }),
    );
}
