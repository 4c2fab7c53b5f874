import type { Argument, Command, Option } from "commander";
import { subcommandOf } from "./subcommand.ts";

export interface Candidate {
  readonly word: string;
  readonly about?: string;
}

export interface Completion {
  readonly candidates: readonly Candidate[];
  /** The shell is to offer file names. */
  readonly files?: boolean;
}

/** What the words before the cursor come to. */
interface Position {
  command: Command;
  operands: string[];
  /** The flag whose value comes next. */
  awaiting?: Option;
  flagsEnded?: boolean;
  configDir?: string;
}

/** What could stand in place of the last word. The words are those after the program's name. */
export async function complete(program: Command, words: readonly string[]): Promise<Completion> {
  const typed = words.at(-1) ?? "";
  const { candidates, files } = await offers(positionAfter(program, words.slice(0, -1)), typed);
  const matching = candidates.filter(({ word }) => word.startsWith(typed));
  return { candidates: matching, files: files && matching.length === 0 };
}

function positionAfter(program: Command, words: readonly string[]): Position {
  const at: Position = { command: program, operands: [] };
  for (const word of words) {
    if (at.awaiting) {
      if (at.awaiting.long === "--config-dir") at.configDir = word;
      at.awaiting = undefined;
    } else if (word === "--") {
      at.flagsEnded = true;
    } else if (/^-./.test(word) && !at.flagsEnded) {
      at.awaiting = flagTakingValue(at.command, word);
      at.configDir = /^--config-dir=(.*)/.exec(word)?.[1] ?? at.configDir;
    } else {
      const subcommand = at.operands.length === 0 ? subcommandOf(at.command, word) : undefined;
      if (subcommand) at.command = subcommand;
      else at.operands.push(word);
    }
  }
  return at;
}

const flagTakingValue = (command: Command, flag: string): Option | undefined =>
  command.options.find(({ long, short, required }) => required && (long === flag || short === flag));

async function offers(at: Position, typed: string): Promise<Completion> {
  const { command, operands, awaiting } = at;
  if (awaiting) return valuesOf(awaiting, at, typed);
  if (typed.startsWith("-") && !at.flagsEnded) return flagsOf(at, typed);
  if (command.name() === "help" && command.parent) {
    const asked = operands.reduce<Command | undefined>(
      (each, word) => each && subcommandOf(each, word),
      command.parent,
    );
    return { candidates: asked ? subcommandsOf(asked) : [] };
  }
  const last = command.registeredArguments.at(-1);
  const argument = command.registeredArguments[operands.length] ?? (last?.variadic ? last : undefined);
  const { candidates = [], files = false } = argument ? await valuesOf(argument, at, typed) : {};
  return { candidates: [...(operands.length === 0 ? subcommandsOf(command) : []), ...candidates], files };
}

function subcommandsOf(command: Command): Candidate[] {
  const visible = command.createHelp().visibleCommands(command);
  return visible.map((each) => ({ word: each.name(), about: each.summary() || each.description() }));
}

async function flagsOf(at: Position, typed: string): Promise<Completion> {
  const [, flag = "", value = ""] = /^(--[^=]+)=(.*)/s.exec(typed) ?? [];
  const option = flagTakingValue(at.command, flag);
  if (option) {
    const { candidates, files } = await valuesOf(option, at, value);
    return { candidates: candidates.map(({ word, about }) => ({ word: `${flag}=${word}`, about })), files };
  }
  const visible = at.command.createHelp().visibleOptions(at.command);
  return {
    candidates: visible.map(({ long, short = "", description }) => ({ word: long ?? short, about: description })),
  };
}

/** A value's kind is told from its placeholder or its flag, so a new command is completed with no change here. */
async function valuesOf(
  taker: Argument | Option,
  { command, operands, configDir }: Position,
  typed: string,
): Promise<Completion> {
  if (taker.argChoices) return { candidates: taker.argChoices.map((word) => ({ word })) };
  const label = "flags" in taker ? taker.flags : taker.name();
  if (/\b(file|folder|path|dir)s?\b/.test(label)) return { candidates: [], files: true };
  const kind = /\b(ensemble|category|profile|run|stamp)s?\b/.exec(label)?.[1];
  if (kind === undefined) return { candidates: [] };
  const { projectNames } = await import("./project-names.ts");
  const inLibrary = command.parent?.name() === "library";
  const names = projectNames(kind, { typed, first: operands[0], configDir, inLibrary });
  return { candidates: names.map((word) => ({ word })), files: kind === "ensemble" || kind === "run" };
}
