import { join, resolve } from "node:path";
import { isFolder } from "@orchestra/core/internal/node";
import { globby, isDynamicPattern } from "globby";

/** Word and Excel keep one beside each open file, and hide it. */
const OFFICE_LOCKS = "**/~$*";

/** The absolute paths of a folder's files or of a glob's matches, in an order that no locale or file system changes. */
export async function listFiles(given: string, cwd: string): Promise<string[]> {
  const [folder, pattern] = isFolder(resolve(cwd, given)) ? [resolve(cwd, given), "**"] : splitGlob(given, cwd);
  if (!isFolder(folder)) return [];
  // A link could lead to files that the user never meant to send to a model.
  const options = { cwd: folder, followSymbolicLinks: false, expandDirectories: false, ignore: [OFFICE_LOCKS] };
  let paths = await globby(pattern, { ...options, gitignore: true });
  // Data is often kept in a folder that git ignores as a whole. Whoever names that folder wants its files.
  if (paths.length === 0 && (await globby("**", { ...options, gitignore: true })).length === 0) {
    paths = await globby(pattern, { ...options, ignoreFiles: "**/.gitignore" });
  }
  return paths.sort().map((path) => join(folder, path));
}

function splitGlob(glob: string, cwd: string): [folder: string, pattern: string] {
  const parts = glob.split(process.platform === "win32" ? /[\\/]/ : "/");
  const above = (count: number): string =>
    resolve(
      cwd,
      parts
        .slice(0, count)
        .map((part) => `${part}/`)
        .join(""),
    );
  const first = parts.findIndex((part, index) => part && isDynamicPattern(part) && !isFolder(above(index + 1)));
  return [above(Math.max(0, first)), parts.slice(Math.max(0, first)).join("/")];
}
