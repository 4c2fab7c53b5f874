import { shownPath } from "@orchestra/core/node";
import { listNames } from "@orchestra/core/report";
import {
  type AgentStatus,
  type Availability,
  type CheckScope,
  type ConfigurationReport,
  checkConfiguration,
  type EnsembleStatus,
  type Project,
} from "@orchestra/project";
import { currentProject } from "../current-project.ts";
import type { FormatFlags } from "../flags/format.ts";
import { printJson } from "../terminal/messages.ts";
import { hanging, oneLine, painterFor } from "../terminal/style.ts";

const [READY, NOT_READY] = ["🟢", "🟥"];
const MOST_ERRORS = 3;
const MARGIN = "     ";

const paint = painterFor(process.stdout);

interface Item {
  readonly ready: boolean;
  readonly name: string;
  readonly summary?: string;
  readonly notes: readonly string[];
}

export async function checkCommand(scope: CheckScope, { outputFormat }: FormatFlags): Promise<void> {
  const project = currentProject();
  const report = await checkConfiguration(project, scope);
  if (outputFormat === "json") return printJson(report);
  const sections = sectionsOf(report, project).filter(([, items]) => items.length > 0);
  const blocks = sections.map(([title, items]) => [paint("bold", oneLine(title)), ...linesOf(items)].join("\n"));
  if (blocks.length === 0) blocks.push('There are no profiles or ensembles here. Start with "orchestra init".');
  process.stdout.write(`${[...blocks, `Legend: ${READY} ready   ${NOT_READY} needs setup`].join("\n\n")}\n`);
}

function sectionsOf({ providers, profiles, ensembles }: ConfigurationReport, project: Project): [string, Item[]][] {
  // A problem is spelt out once, and not again for everything that shares it.
  const explained = new Map(
    providers.toReversed().map((each) => [notesOf(each).join(" "), `Needs ${each.name}: see Providers.`]),
  );
  const explain = (availability: Availability, profile?: string): string[] => {
    const notes = notesOf(availability);
    if (availability.status === "available") return notes;
    const pointer = explained.get(notes.join(" "));
    if (!pointer && profile !== undefined) explained.set(notes.join(" "), `Needs the same as the profile ${profile}.`);
    return pointer ? [pointer] : notes;
  };
  const places = { local: shownPath(project.folder, project.cwd), global: "global", library: "library" };

  return [
    [
      "Providers",
      providers.map((each) => {
        const ready = each.status === "available";
        const held = each.models?.length ? [listNames(each.models)] : [];
        return { ready, name: each.name, summary: ready ? each.detail : undefined, notes: [...held, ...notesOf(each)] };
      }),
    ],
    ...Object.entries({ ...places, "built-in": "built in" }).map(([source, place]): [string, Item[]] => [
      `Profiles (${place})`,
      profiles
        .filter((each) => each.source === source)
        .map((each) => {
          const summary = [each.provider, each.model].join(" ");
          const notes = explain(each, each.name);
          return { ready: each.status === "available", name: each.name, summary, notes };
        }),
    ]),
    ...Object.entries(places).map(([source, place]): [string, Item[]] => [
      `Ensembles (${place})`,
      ensembles
        .filter((each) => each.source === source)
        .map((each) => ({ ready: each.runnable, name: each.name, notes: ensembleNotes(each, explain) })),
    ]),
  ];
}

function notesOf(availability: Availability): string[] {
  if (availability.status === "available") return availability.warning ? [sentence(availability.warning)] : [];
  return [`${sentence(availability.reason)} ${sentence(availability.remedy)}`];
}

function ensembleNotes(
  { errors, agents, runnable }: EnsembleStatus,
  explain: (of: Availability) => string[],
): string[] {
  if (errors.length > MOST_ERRORS) return [...errors.slice(0, MOST_ERRORS), `And ${errors.length - MOST_ERRORS} more.`];
  if (errors.length > 0) return [...errors];
  const agentsByCause = new Map<string, string[]>();
  for (const agent of agents.filter((each) => notesOf(each).length > 0)) {
    const cause = [...explain(agent), ...fallbackNote(agent)].join(" ");
    const names = agentsByCause.get(cause) ?? [];
    names.push(agent.name);
    agentsByCause.set(cause, names);
  }
  const needsModel = !runnable && !agents.some(({ status }) => status === "tool_unavailable");
  const alternatives = needsModel ? (agents.find(({ status }) => status !== "available")?.alternatives ?? []) : [];
  return [
    ...[...agentsByCause].map(([cause, names]) => `${listNames(names, 3)}: ${cause}`),
    ...(alternatives.length > 0 ? [`Or run it for free with --profile: ${listNames(alternatives, 4)}`] : []),
  ];
}

const fallbackNote = ({ fallback }: AgentStatus): string[] => (fallback ? [`Falls back to ${fallback}.`] : []);

/** Only a plain word is capitalised: a path, an address or a model's id stays as it is. */
function sentence(text: string): string {
  const capitalised = text.replace(
    /^(it|its|the|there|no|if|set|add|write|use|did|choose|correct|give)\b(?= )/,
    (word) => word.replace(/^./, (first) => first.toUpperCase()),
  );
  return /[.?]$/.test(capitalised) ? capitalised : `${capitalised}.`;
}

function linesOf(items: readonly Item[]): string[] {
  const width = Math.min(
    24,
    items.reduce((widest, { name }) => Math.max(widest, name.length), 0),
  );
  return items.flatMap(({ ready, name, summary = "", notes }) => [
    `  ${ready ? READY : NOT_READY} ${oneLine(name).padEnd(width)}  ${paint("dim", oneLine(summary))}`.trimEnd(),
    ...notes.map((note) => MARGIN + hanging(note, MARGIN.length)),
  ]);
}
