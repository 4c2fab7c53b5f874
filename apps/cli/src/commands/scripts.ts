import { parseJson } from "@orchestra/core";
import { shownPath } from "@orchestra/core/node";
import { printable, showResponse } from "@orchestra/core/report";
import { getScript, listScripts, type ScriptEntry, testScript } from "@orchestra/project";
import { currentProject } from "../current-project.ts";
import { EXIT } from "../exit-status.ts";
import { type FormatFlags, wantsJson } from "../flags/format.ts";
import { whileAttended } from "../terminal/ask-person.ts";
import { complain, note, printJson } from "../terminal/messages.ts";
import { hanging, oneLine, painterFor, showDuration, wrapped } from "../terminal/style.ts";
import type { ScriptListFlags, ScriptTestFlags } from "./scripts.definition.ts";

const HEADINGS: Readonly<Record<ScriptEntry["origin"], string>> = {
  local: "Project",
  "built-in": "Built in",
  library: "Library",
  global: "Global",
};

const paint = painterFor(process.stdout);

function print(blocks: readonly string[]): void {
  process.stdout.write(`${blocks.join("\n\n")}\n`);
}

/** A name is never cut, since it is there to be copied. */
const item = (name: string, description: string): string =>
  `  ${oneLine(name)}${description && `\n      ${paint("dim", hanging(description, 6))}`}`;

export function listCommand(flags: ScriptListFlags): void {
  const scripts = listScripts(currentProject(), { category: flags.category });
  const groups = Object.entries(HEADINGS).flatMap(([origin, heading]) => {
    const own = scripts.filter((entry) => entry.origin === origin);
    const items = own.map(({ script, description }) => item(script, description));
    return own.length > 0 ? [paint("bold", heading), ...items].join("\n") : [];
  });
  if (wantsJson(flags)) printJson(scripts);
  else if (groups.length > 0) print(groups);
  else note(`No script is in a folder called "${flags.category}".`);
}

export function showCommand(reference: string, flags: FormatFlags): void {
  const project = currentProject();
  const details = getScript(project, reference);
  const { script, path, protocol, description, source, parameters = [] } = details;
  const facts = [
    paint("bold", oneLine(script)),
    ...(description ? [wrapped(oneLine(description), process.stdout)] : []),
    `Where: ${path === null ? "built in" : oneLine(shownPath(path, project.cwd))}`,
    `Protocol: ${protocol}`,
  ];
  const items = parameters.map(({ name, default: usual, description }) =>
    item(usual === null ? name : `${name} (default: ${JSON.stringify(usual)})`, description),
  );
  const body = source === null ? [paint("bold", "Parameters"), ...items].join("\n") : printable(source).trimEnd();
  if (wantsJson(flags)) printJson(details);
  else print([facts.join("\n"), body]);
}

export async function testCommand(reference: string, flags: ScriptTestFlags): Promise<number> {
  const { input, protocol, timeout } = flags;
  const parameters = parseJson(flags.parameters ?? "{}") as Record<string, unknown>;
  const project = currentProject();
  const timeoutMs = timeout && timeout * 1000;
  const test = await whileAttended((signal, { ask }) =>
    testScript(project, reference, { parameters, input, protocol, timeoutMs, signal, ask }),
  );
  if (wantsJson(flags)) {
    printJson(test);
  } else {
    if (test.stderr.trim()) process.stderr.write(`${printable(test.stderr).trimEnd()}\n`);
    if (test.response !== null) print([printable(showResponse(test.response))]);
    if (test.success) note(`Succeeded in ${showDuration(test.duration_ms)} (protocol: ${test.protocol})`);
  }
  if (test.error) complain(test.error);
  if (test.status === "cancelled") return EXIT.interrupted;
  if (test.status === "stopped") return EXIT.stopped;
  return test.success ? EXIT.ok : EXIT.failed;
}
