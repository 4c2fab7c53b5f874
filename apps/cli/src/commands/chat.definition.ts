import type { Command } from "commander";
import { type ContinueFlags, continueOption } from "../flags/continue.ts";
import { attachOption, filesOption, profileOption } from "../flags/run.ts";
import { dollars, names } from "../flags/values.ts";

export interface ChatFlags extends ContinueFlags {
  readonly inputFile?: readonly string[];
  readonly attach?: readonly string[];
  readonly profile?: string;
  readonly models?: readonly string[];
  readonly chairman?: string;
  readonly maxCost?: number;
}

export function defineChat(program: Command): void {
  program
    .command("chat")
    .description("Talk with an ensemble, a profile or a council")
    .argument("<name>", "an ensemble, a profile, provider:model, or council")
    .addOption(continueOption())
    .addOption(filesOption())
    .addOption(attachOption())
    .addOption(profileOption())
    .option("--models <names>", "the council's members, with commas between them (default: the saved ones)", names)
    .option("--chairman <name>", "who writes the council's answers")
    .option("--max-cost <usd>", "the most that all the turns may spend together", dollars)
    .addHelpText(
      "after",
      "\nEach line is a message. Ctrl-D or /exit ends the chat.\n\nExample:\n  orchestra chat local",
    )
    .action(async (name: string, flags: ChatFlags) => {
      process.exitCode = await (await import("./chat.ts")).chatCommand(name, flags);
    });
}
