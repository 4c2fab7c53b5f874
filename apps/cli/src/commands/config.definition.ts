import type { Command } from "commander";
import { type FormatFlags, withFormat } from "../flags/format.ts";
import { defineInit, defineResets } from "./init.definition.ts";

const CHECKS = [
  { name: "check", scope: "all", description: "Show which providers, profiles and ensembles are ready" },
  { name: "check-global", scope: "global", description: "Check the providers and all that is not the project's" },
  { name: "check-local", scope: "local", description: "Check this project's profiles and ensembles" },
] as const;

export function defineConfig(program: Command): void {
  const config = program
    .command("config")
    .alias("c")
    .description("Check, create or reset the configuration")
    .addHelpText("after", "\nExample:\n  orchestra config check");
  for (const { name, scope, description } of CHECKS) {
    withFormat(config.command(name))
      .description(description)
      .addHelpText("after", `\nExample:\n  orchestra config ${name} --output-format json`)
      .action(async (flags: FormatFlags) => (await import("./config-check.ts")).checkCommand(scope, flags));
  }
  defineInit(config, "config init");
  defineResets(config);
}
