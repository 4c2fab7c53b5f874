import type { Command, Option } from "commander";

/** llm-orc's spellings of a flag. */
const SAME_AS: Readonly<Record<string, string>> = { "input-data": "input", format: "output-format" };

/** The help is where a flag says that it collects its values. */
const takesOneValue = ({ required, optional, variadic, description }: Option): boolean =>
  (required || optional) && !variadic && !description.includes("may be repeated");

/** Commander keeps the last value of a repeated flag, and drops the others without a word. */
export function refuseRepeatedFlags(command: Command): void {
  const given = new Map<string, unknown>();
  for (const option of command.options.filter(takesOneValue)) {
    const name = SAME_AS[option.name()] ?? option.name();
    command.on(`option:${option.name()}`, (value: unknown) => {
      // The values stay out of the message, as one may be a key.
      if (given.has(name) && given.get(name) !== value) {
        const flag = option.short ? `${option.short} (--${name})` : `--${name}`;
        command.error(`${flag} is given more than once, but takes one value. Give it once.`);
      }
      given.set(name, value);
    });
  }
  command.commands.forEach(refuseRepeatedFlags);
}
