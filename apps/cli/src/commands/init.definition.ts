import type { Command } from "commander";

export interface InitFlags {
  readonly projectName?: string;
}

export interface ResetFlags extends InitFlags {
  readonly backup?: boolean;
  readonly resetAuth?: boolean;
  readonly resetEnsembles?: boolean;
  readonly yes?: boolean;
}

export function defineResets(config: Command): void {
  const global = addReset(config, "global", "Reset your global configuration", "--reset-auth");
  addChoice(global, "auth", "resetAuth", "stored keys");
  const local = addReset(config, "local", "Reset this project's configuration", "--reset-ensembles --yes");
  local.option("--project-name <name>", "default: the name that it has");
}

export function defineInit(parent: Command, words = "init"): void {
  parent
    .command("init")
    .description("Start a project in this folder, with a sample ensemble")
    .option("--project-name <name>", "default: the folder's name")
    .addHelpText("after", `\nExample:\n  orchestra ${words} --project-name reviews`)
    .action(async (flags: InitFlags) => (await import("./init.ts")).initCommand(flags));
}

function addReset(config: Command, scope: "global" | "local", description: string, example: string): Command {
  const command = config
    .command(`reset-${scope}`)
    .description(description)
    .option("-y, --yes", "do not ask")
    .option("--backup", "first copy the folder to one with a timestamp (the default)")
    .option("--no-backup", "make no backup")
    .addHelpText("after", `\nExample:\n  orchestra config reset-${scope} ${example}`)
    .action(async (flags: ResetFlags) => {
      process.exitCode = await (await import("./reset.ts")).resetCommand(scope, flags);
    });
  addChoice(command, "ensembles", "resetEnsembles", "ensembles and scripts");
  return command;
}

/** `--preserve-PART` and `--reset-PART`. The later one wins, as in llm-orc. */
function addChoice(command: Command, part: string, flag: keyof ResetFlags, what: string): void {
  command
    .option(`--preserve-${part}`, `keep ${what} (the default)`)
    .option(`--reset-${part}`, `remove ${what} too`)
    .on(`option:preserve-${part}`, () => command.setOptionValue(flag, false));
}
