import { OrchestraError } from "@orchestra/core";
import { shownPath } from "@orchestra/core/node";
import { listNames } from "@orchestra/core/report";
import { browseLibrary, copyFromLibrary, type LibraryItems, libraryInfo, searchLibrary } from "@orchestra/project";
import * as z from "zod";
import { defineTool, type Frozen } from "../tool.ts";
import { lines, unlessEmpty } from "./fields.ts";

const source = z.string().describe("What library_copy takes");

const ITEMS = z.object({
  ensembles: z.array(
    z.object({
      name: z.string(),
      description: z.string(),
      path: z.string(),
      category: z.string(),
      source,
      errors: lines.optional(),
    }),
  ),
  scripts: z.array(z.object({ name: z.string(), category: z.string(), path: z.string(), source })),
});

const rowsOf = ({ ensembles, scripts }: LibraryItems): Frozen<z.input<typeof ITEMS>> => ({
  ensembles: ensembles.map((each) => ({ ...each, source: each.reference, errors: unlessEmpty(each.errors) })),
  scripts: scripts.map((each) => ({ ...each, source: `scripts/${each.relativePath}` })),
});

const search = defineTool({
  name: "library_search",
  title: "Search the library",
  effect: "looksUp",
  description:
    "Finds ready-made ensembles and scripts that have every word of the query in their name, folder or description. " +
    "Use one or two words, and library_browse if nothing matches.",
  input: { query: z.string().describe("Such as: security review") },
  output: { query: z.string(), results: ITEMS, total: z.number() },
  async run({ query }, { project }) {
    const results = rowsOf(await searchLibrary(project, query));
    return { query, results, total: results.ensembles.length + results.scripts.length };
  },
});

const browse = defineTool({
  name: "library_browse",
  title: "Browse the library",
  effect: "looksUp",
  description: "Lists the library's ready-made ensembles and scripts. invoke runs any of these ensembles by its name.",
  input: {
    browse_type: z.enum(["all", "ensembles", "scripts"]).default("all"),
    category: z.string().optional().describe("Only this category. library_info lists them."),
  },
  output: ITEMS.shape,
  async run({ browse_type: type, category }, { project }) {
    const { ensembles, scripts } = rowsOf(await browseLibrary(project, { category: category || undefined }));
    return { ensembles: type === "scripts" ? [] : ensembles, scripts: type === "ensembles" ? [] : scripts };
  },
});

const info = defineTool({
  name: "library_info",
  title: "Describe the library",
  effect: "looksUp",
  description: "Says where the library is, how much it holds, and what its categories are.",
  input: {},
  output: {
    path: z.string().nullable().default(null),
    exists: z.boolean(),
    url: z.string().optional().describe("The git repository that it came from"),
    ensembles_count: z.number(),
    scripts_count: z.number(),
    categories: lines,
  },
  async run(_args, { project }) {
    const { path, url, ensembleCount, scriptCount, categories } = await libraryInfo(project);
    const counts = { ensembles_count: ensembleCount, scripts_count: scriptCount };
    return { path, exists: path !== undefined, url, ...counts, categories: categories.map(({ name }) => name) };
  },
});

const copy = defineTool({
  name: "library_copy",
  title: "Copy from the library",
  effect: "replaces",
  description:
    "Copies a library ensemble into the project, with the scripts and ensembles that it needs, so that it can be " +
    "changed. Its name then means the copy. It also copies a single script.",
  input: {
    source: z.string().describe("NAME or CATEGORY/NAME, such as code-analysis/security-review, or scripts/PATH."),
    destination: z
      .string()
      .optional()
      .describe("A path below the project's ensembles/ or scripts/. Default: its name."),
    overwrite: z.boolean().default(false).describe("Replaces the project's files that differ from the library's."),
  },
  output: {
    copied: z.boolean(),
    source: z.string(),
    destination: z.string(),
    name: z.string().optional().describe("What to invoke"),
    files: lines,
    warnings: lines,
  },
  async run({ source, destination, overwrite }, { project }) {
    // llm-orc takes the destination from the project's folder.
    const below = destination?.replace(/^(\.(llm-orc|orchestra)\/)?(ensembles|scripts)\//, "") || undefined;
    const { files, ...copied } = await copyFromLibrary(project, source, { destination: below, overwrite });
    if (copied.copied) return { ...copied, files: files.map(({ path }) => path) };
    const changed = files.flatMap(({ path, found }) => (found === "different" ? shownPath(path, project.cwd) : []));
    const remedy = "Set overwrite to true to lose those changes, or give another destination.";
    throw new OrchestraError(
      "invalid_input",
      `Nothing was copied, as the project has its own ${listNames(changed)}. ${remedy}`,
    );
  },
});

export const LIBRARY = [search, browse, info, copy];
