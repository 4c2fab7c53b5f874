import type { ToolDefinition } from "../model/model.ts";
import type { Leaf } from "../task/work.ts";
import { TOOL_NAME, type Toolbox } from "./toolbox.ts";

interface CatalogueEntry {
  readonly toolbox: Toolbox;
  /** What the toolbox calls it. */
  readonly ownName: string;
  /** What the model is shown. */
  readonly definition: ToolDefinition;
}

/** All that an agent may call, by the names that the model knows. */
export type Catalogue = ReadonlyMap<string, CatalogueEntry>;

/** Leaves room for a number that tells two apart. */
const LONGEST_NAME = 60;

/** MCP allows names that vendors do not. */
export const toolNameOf = (name: string): string =>
  name
    .replaceAll(/[^\w-]/g, "_")
    .replace(/^(?![A-Za-z_])/, "_")
    .slice(0, LONGEST_NAME);

export function catalogueOf(lists: readonly (readonly [Toolbox, readonly ToolDefinition[]])[]): Catalogue {
  const all = lists.flatMap(([toolbox, tools]) => tools.map((tool) => ({ toolbox, tool })));
  const catalogue = new Map<string, CatalogueEntry>();
  for (const { toolbox, tool } of all) {
    const isShared = all.some((other) => other.toolbox !== toolbox && other.tool.name === tool.name);
    const wanted = isShared && toolbox.name !== tool.name ? `${toolbox.name}_${tool.name}` : tool.name;
    let name = TOOL_NAME.test(wanted) ? wanted : toolNameOf(wanted);
    for (let count = 2; catalogue.has(name); count++) name = `${toolNameOf(wanted)}_${count}`;
    catalogue.set(name, { toolbox, ownName: tool.name, definition: { ...tool, name } });
  }
  return catalogue;
}

/** The task that asks a toolbox what it has, if that is not known beforehand. */
export function listingOf({ tools, identity, sources }: Toolbox): Leaf | undefined {
  if (typeof tools !== "function") return undefined;
  return {
    kind: "tool-list",
    identity: { settings: identity, input: () => [], sources: () => sources?.({}) ?? [] },
    run: async (_task, context) => ({ status: "success", value: await tools(context) }),
  };
}
