import type { Command } from "commander";
import { subcommandOf } from "../completion/subcommand.ts";

/** Unlike commander's own, it has an alias and reaches subcommands. */
export function defineHelp(program: Command): void {
  program
    .command("help")
    .alias("h")
    .description("Show a command's help")
    .argument("[command...]", "a command, and then perhaps one of its subcommands")
    .addHelpText("after", "\nExample:\n  orchestra help artifacts clean")
    .action((words: string[]) => {
      const descend = (command: Command, word: string): Command =>
        subcommandOf(command, word) ?? program.error(`error: ${command.name()} has no command ${JSON.stringify(word)}`);
      words.reduce(descend, program).outputHelp();
    });
}
