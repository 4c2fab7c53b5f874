import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command, CommanderError } from "commander";
import type { InlineCode } from "mdast";
import { parse } from "shell-quote";
import { selectAll } from "unist-util-select";
import { createProgram } from "../../../apps/cli/src/commands/program.ts";
import manifest from "../../../package.json" with { type: "json" };
import { blocksOf, type Page, ROOT } from "./pages.ts";

const HELPED = ["commander.helpDisplayed", "commander.version"];
/** Prose may name a command without its arguments, or with a word in capitals for one. */
const FINE_IN_PROSE = /help|missing|invalidArgument/i;

/** The page's shell lines and code spans that name a command, flag, npm script or file that does not exist. */
export function wrongCommands(page: Page): string[] {
  const lines = blocksOf(page)
    .filter(({ language }) => language === "sh")
    .flatMap(({ place, text }) => linesOf(text).map((line) => ({ place, line, inProse: false })));
  const spans = (selectAll("inlineCode", page.tree) as InlineCode[])
    .filter(({ value }) => /^(orchestra|npm|npx|node) /.test(value))
    .map(({ value, position }) => ({ place: `${page.path}:${position?.start.line}`, line: value, inProse: true }));
  return [...lines, ...spans].flatMap(({ place, line, inProse }) =>
    commandsIn(line).flatMap((words) => {
      const fault = faultOf(words, inProse);
      return fault ? `${place} ${words.join(" ")}: ${fault}` : [];
    }),
  );
}

const linesOf = (script: string): string[] => script.replaceAll("\\\n", " ").split("\n");

/** Each simple command's words, without the variables that are set before it. */
function commandsIn(line: string): string[][] {
  const commands: string[][] = [[]];
  for (const token of parse(line, (name) => `$${name}`)) {
    const words = commands.at(-1) ?? [];
    if (typeof token !== "string") "pattern" in token ? words.push(token.pattern) : commands.push([]);
    else if (words.length > 0 || !/^\w+=/.test(token)) words.push(token);
  }
  return commands;
}

function faultOf([program, ...args]: string[], inProse: boolean): string | undefined {
  const [first = "", second = ""] = args.filter((word) => !word.startsWith("-"));
  if (program === "orchestra") return refusalOf(args, inProse);
  if (program === "npm" && first === "start" && args.includes("--"))
    return refusalOf(args.slice(args.indexOf("--") + 1), inProse);
  if (program === "npm" && first === "run") return second in manifest.scripts ? undefined : "no such script";
  if (program !== "node" && program !== "npx") return undefined;
  const paths = args.filter((word) => /^(apps|bench|examples|packages|scripts)\/[^A-Z]*$/.test(word));
  return paths.every((path) => existsSync(join(ROOT, path))) ? undefined : "no such file";
}

/** Has the real program read the arguments, with every action taken away. */
function refusalOf(args: string[], inProse: boolean): string | undefined {
  try {
    disarm(createProgram()).parse(args, { from: "user" });
    return undefined;
  } catch (error) {
    const { code, message } = error as CommanderError;
    return HELPED.includes(code) || (inProse && FINE_IN_PROSE.test(code)) ? undefined : message;
  }
}

function disarm(command: Command): Command {
  command.commands.forEach(disarm);
  return command.configureOutput({ writeOut() {}, writeErr() {} }).action(() => {});
}
