import { posix } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import { readText } from "@orchestra/core/internal/node";
import { suggest } from "@orchestra/core/report";
import { withoutCredentials } from "../config/library-source.ts";
import { checkCall, type Project } from "../config/project.ts";
import type { IndexedEnsemble } from "../ensembles/ensemble-index.ts";
import { agentEntriesOf, readEnsemble } from "../ensembles/read-ensemble.ts";
import { KINDS } from "../kinds/all.ts";
import { describeEnsemble, type ListedEnsemble } from "../listing/list-ensembles.ts";
import { LibraryContents, type ScriptFile } from "./contents.ts";
import { FETCH_RULES, type FetchOptions } from "./fetch-library.ts";

/** The category of what lies in no folder. */
const OTHER = "other";

/** One of the library's ensembles. */
export interface LibraryEnsemble extends Omit<ListedEnsemble, "source" | "shadowed"> {
  /** Its first folder. */
  readonly category: string;
}

/** One of the library's scripts. */
export interface LibraryScript extends ScriptFile {
  /** Without the extension. */
  readonly name: string;
  /** Its folder below `scripts/`. */
  readonly category: string;
}

/** Part or all of the library. */
export interface LibraryItems {
  /** What `copyFromLibrary` takes is their `reference`. */
  readonly ensembles: readonly LibraryEnsemble[];
  /** What it takes is `scripts/` and their `relativePath`. */
  readonly scripts: readonly LibraryScript[];
}

/** The library in brief. */
export interface LibraryInfo {
  /** The chosen library's folder, or else the bundled one's. */
  readonly path: string | undefined;
  /** The git repository that it came from. */
  readonly url: string | undefined;
  /** With the bundled ones. */
  readonly ensembleCount: number;
  /** With the bundled ones. */
  readonly scriptCount: number;
  /** Each with its ensembles' names. */
  readonly categories: readonly { readonly name: string; readonly ensembles: readonly string[] }[];
}

/** An agent in brief. */
export interface LibraryAgent {
  /** Unique in its ensemble. */
  readonly name: string;
  /** The agents that it waits for. */
  readonly dependsOn: readonly string[];
  /** It runs once for each item. */
  readonly fanOut: boolean;
  /** The key that says what it runs, and that key's value: `script split.mjs`. */
  readonly runs: string;
}

/** One of the library's ensembles in full. */
export interface ShownEnsemble extends LibraryEnsemble {
  /** In the order of the file. */
  readonly agents: readonly LibraryAgent[];
  /** The file, as it is written. */
  readonly text: string;
}

const FETCH = is.objectWith<FetchOptions>(FETCH_RULES);

/** Says where the library is, and what it holds. */
export async function libraryInfo(project: Project, options: FetchOptions = {}): Promise<LibraryInfo> {
  checkCall("libraryInfo", project, FETCH(options, ""));
  const contents = await LibraryContents.of(project, options);
  const { ensembles, scripts, layers } = contents;
  const url = project.library?.url;
  return {
    path: layers[0]?.folder,
    url: url && withoutCredentials(url),
    ensembleCount: ensembles.length,
    scriptCount: scripts.length,
    categories: [...new Set(ensembles.map(categoryOf))].sort().map((name) => ({
      name,
      ensembles: ensembles.filter((entry) => categoryOf(entry) === name).map((entry) => contents.index.nameOf(entry)),
    })),
  };
}

/** Everything in the library, or in one category or a folder below it. */
export async function browseLibrary(
  project: Project,
  options: FetchOptions & { category?: string } = {},
): Promise<LibraryItems> {
  checkCall("browseLibrary", project, is.objectWith({ ...FETCH_RULES, category: is.string })(options, ""));
  const all = await itemsOf(await LibraryContents.of(project, options));
  if (options.category === undefined) return all;
  const wanted = `${options.category.toLowerCase().replace(/\/$/, "")}/`;
  const isWanted = ({ category, relativePath }: LibraryEnsemble | LibraryScript): boolean =>
    [`${category}/`, relativePath].some((path) => path.toLowerCase().startsWith(wanted));
  const [ensembles, scripts] = [all.ensembles.filter(isWanted), all.scripts.filter(isWanted)];
  if (ensembles.length + scripts.length > 0) return { ensembles, scripts };
  const remedy = suggest(options.category, [...new Set(all.ensembles.map(({ category }) => category))]);
  throw new OrchestraError("invalid_input", `The library has no category "${options.category}"; ${remedy}`);
}

/** What has every word of the query in its path, name or description. Matches in the name come first. */
export async function searchLibrary(
  project: Project,
  query: string,
  options: FetchOptions = {},
): Promise<LibraryItems> {
  checkCall("searchLibrary", project, is.string(query, "the query"), FETCH(options, ""));
  const words = query.toLowerCase().match(/[^\s_-]+/g) ?? [];
  if (words.length === 0) throw new OrchestraError("invalid_input", "There is nothing to search for. Give a word.");
  const hits = (text: string): number => words.filter((word) => text.toLowerCase().includes(word)).length;
  const { ensembles, scripts } = await itemsOf(await LibraryContents.of(project, options));
  return {
    ensembles: ensembles
      .filter(({ reference, description }) => hits(`${reference} ${description}`) === words.length)
      .sort((a, b) => hits(b.name) - hits(a.name)),
    scripts: scripts.filter(({ relativePath }) => hits(relativePath) === words.length),
  };
}

/** One of the library's ensembles in full, given as `NAME` or `CATEGORY/NAME`. */
export async function showFromLibrary(
  project: Project,
  reference: string,
  options: FetchOptions = {},
): Promise<ShownEnsemble> {
  checkCall("showFromLibrary", project, is.string(reference, "the name"), FETCH(options, ""));
  const contents = await LibraryContents.of(project, options);
  const entry = contents.find(reference);
  const file = contents.index.open(entry);
  const written = agentEntriesOf(file);
  const agents = readEnsemble(project, file, []).agents.map(({ wiring, location }) => ({
    name: wiring.name,
    dependsOn: wiring.dependsOn,
    fanOut: wiring.fanOut ?? false,
    runs: workOf(written[Number(location.keys.at(-1))] ?? {}),
  }));
  const text = readText(entry.path, project.settings.ensembleFile);
  return { ...(await describe(contents, entry)), agents, text };
}

function workOf(agent: Record<string, unknown>): string {
  const key = [...KINDS.map((kind) => kind.key), "model"].find((each) => each in agent) ?? "";
  const value = agent[key];
  return typeof value === "string" ? `${key.replace("model_", "")} ${value}` : key;
}

const categoryOf = ({ subfolder }: IndexedEnsemble): string => subfolder.split("/")[0] || OTHER;

async function describe({ project, index }: LibraryContents, entry: IndexedEnsemble): Promise<LibraryEnsemble> {
  const { source: _source, ...described } = await describeEnsemble(project, index, entry);
  return { ...described, category: categoryOf(entry) };
}

async function itemsOf(contents: LibraryContents): Promise<LibraryItems> {
  const ensembles = await Promise.all(contents.ensembles.map((entry) => describe(contents, entry)));
  const scripts = contents.scripts.map((script) => {
    const { name, dir } = posix.parse(script.relativePath);
    return { ...script, name, category: dir || OTHER };
  });
  return { ensembles: ensembles.sort((a, b) => (a.reference < b.reference ? -1 : 1)), scripts };
}
