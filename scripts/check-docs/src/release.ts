import { execFileSync } from "node:child_process";
import { type Block, type Page, ROOT, readPage } from "./pages.ts";

/** The commit of the first release. Reading it needs the repository's history: `git fetch --unshallow` gets that. */
const RELEASE = "05aa5992d62bd681473b8c1a1b001a03bb321113";

const git = (...args: string[]): string => execFileSync("git", args, { cwd: ROOT, encoding: "utf8" });

/** The path and text of each of the release's files that matches. */
export function releasedFiles(pattern: RegExp): [path: string, text: string][] {
  const paths = git("ls-tree", "-r", "--name-only", RELEASE).split("\n");
  return paths.filter((path) => pattern.test(path)).map((path) => [path, git("show", `${RELEASE}:${path}`)]);
}

/** What the release told its users. CONTRIBUTING.md is left out, as it describes the source and promises nothing. */
export function releasedPages(): Page[] {
  return releasedFiles(/^(docs\/.*|(.*\/)?README)\.md$/).map(([path, text]) => readPage(path, text));
}

/** The files of `examples/`, each as a block that is saved at its path. */
export function releasedExamples(): Block[] {
  return releasedFiles(/^examples\/.*\.ts$/).map(([path, text]) => ({
    place: path,
    title: path,
    language: "ts",
    text,
  }));
}

export interface ApiCheck extends Block {
  /** The report's declarations, which the program imports. */
  readonly files: Readonly<Record<string, string>>;
}

/**
 * For each of the release's API reports, a program that compiles and runs only if the entry point still exports every
 * name in the report, and every interface and class still has its members.
 */
export function releasedApi(): ApiCheck[] {
  return releasedFiles(/^api\/.*\.api\.md$/).map(([path, report]) => {
    const found = (pattern: RegExp): string[] => [...report.matchAll(pattern)].map(([, text = ""]) => text);
    const [entry] = found(/^# (.*)/g);
    const values = found(/^Values: (.*?)\./gm).flatMap((list) => list.replaceAll("`", "").split(", "));
    const types = found(/^export (?:interface|class|type) (\w+)/gm).filter((name) => !values.includes(name));
    const shapes = found(/^export (?:interface|class) (\w+<?)/gm).map((name) => name.replace("<", "<any>"));
    const text = [
      `export { ${values.join(", ")} } from "${entry}";`,
      `export type { ${types.join(", ")} } from "${entry}";`,
      `import type * as Today from "${entry}";`,
      `import type * as Released from "./${path}.js";`,
      "type None<Lost extends never> = Lost;",
      ...shapes.map(
        (name, at) => `type Lost${at} = None<Exclude<keyof Released.${name} & string, keyof Today.${name}>>;`,
      ),
    ].join("\n");
    // A released type that extends one of core's must not inherit the members that core has gained since.
    const declarations = found(/^```ts\n(.*)^```/gms)
      .join()
      .replaceAll("'@orchestra/core'", "'./core.api.md.js'");
    const files = { [`${path}.d.ts`]: declarations };
    return { place: path, title: undefined, language: "ts", text, files };
  });
}
