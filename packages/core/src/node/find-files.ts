import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";

export const YAML_EXTENSION = /\.ya?ml$/i;

function kindOf(path: string): "file" | "folder" | undefined {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return "folder";
    return stats.isFile() ? "file" : undefined;
  } catch {
    // Too long for a path, below a file, a dangling link: in every case there is nothing to open.
    return undefined;
  }
}

export const isFile = (path: string): boolean => kindOf(path) === "file";
export const isFolder = (path: string): boolean => kindOf(path) === "folder";

const IGNORED = /^(\..*|node_modules|__pycache__)$/;

/** The files at any depth, as paths from the folder with `/`, shallowest first and then by name. */
export function filesUnder(folder: string): string[] {
  const files: string[] = [];
  const visited = new Set<string>();
  const pending = isFolder(folder) ? [""] : [];
  for (const prefix of pending) {
    const real = realpathSync(join(folder, prefix));
    // A link can lead back to a folder above it.
    if (visited.has(real)) continue;
    visited.add(real);
    for (const name of readdirSync(real).sort()) {
      const kind = IGNORED.test(name) ? undefined : kindOf(join(real, name));
      if (kind === "file") files.push(prefix + name);
      if (kind === "folder") pending.push(`${prefix}${name}/`);
    }
  }
  return files;
}
