import { OrchestraError } from "../errors/error.ts";
import { dependentsOf } from "../graph/order.ts";
import type { PlannedPart, TaskPosition } from "../task/work.ts";
import { suggest } from "../text/suggest.ts";

const INDEX = /\[\d+\]/g;

/** Whether the path is one of these, an instance of one, or inside one. */
export function isUnder(path: string, paths: ReadonlySet<string>): boolean {
  return [path, path.replaceAll(INDEX, "")].some((spelling) =>
    [...spelling.matchAll(/[/[]|$/g)].some(({ index }) => paths.has(spelling.slice(0, index))),
  );
}

/** The paths of an agent and of all that follows it, at every level that holds it. */
export function withFollowers(parts: readonly PlannedPart[], path: string, prefix = ""): string[] {
  const [head = "", ...rest] = path.split("/");
  const name = head.replaceAll(INDEX, "");
  const part = parts.find((candidate) => candidate.name === name);
  if (!part || (head !== name && !part.fanOut)) {
    const names = parts.map((each) => each.name);
    const remedy = part ? `"${name}" is no fan-out` : names.length > 0 ? suggest(name, names) : "check the path";
    throw new OrchestraError("invalid_input", `There is no agent "${prefix}${head}" to run again; ${remedy}`);
  }
  const inner = ("expand" in part.work && part.work.parts) || [];
  const own = rest.length > 0 ? withFollowers(inner, rest.join("/"), `${prefix}${head}/`) : [prefix + head];
  const followers = [...followersOf(parts, name, head.slice(name.length))];
  return [...own, ...followers.map(([follower, index]) => prefix + follower + index)];
}

/** Whether a task depends, directly or not, on the agent that the task at `path` belongs to. */
export function follows({ path: own, parent }: TaskPosition, path: string): boolean {
  if (!parent) return false;
  const prefix = parent.path && `${parent.path}/`;
  const nameIn = (inner: string): string => inner.slice(prefix.length).split(/[/[]/, 1).join("");
  const isFollower = path.startsWith(prefix) && followersOf(parent.work.parts ?? [], nameIn(path), "").has(nameIn(own));
  return isFollower || follows(parent, path);
}

/** Each with the index that it is reached at: one instance leads only to its counterpart in a fan-out that it feeds. */
function followersOf(parts: readonly PlannedPart[], name: string, index: string): Map<string, string> {
  const dependents = dependentsOf(parts);
  const reached = new Map<string, string>();
  const unvisited: [string, string][] = [[name, index]];
  for (const [source, at] of unvisited) {
    for (const part of dependents.get(source) ?? []) {
      const next = part.fanOut && part.dependsOn[0] === source ? at : "";
      if (reached.get(part.name) === next || reached.get(part.name) === "") continue;
      reached.set(part.name, next);
      unvisited.push([part.name, next]);
    }
  }
  return reached;
}
