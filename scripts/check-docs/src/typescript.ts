import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { type Block, ROOT } from "./pages.ts";
import { type Files, readersProject, writeFiles } from "./scratch.ts";

const TSC = join(ROOT, "node_modules/.bin/tsc");
const TSX = import.meta.resolve("tsx");

/** A block with such a title is a new file of the repository, as in CONTRIBUTING.md. Any other is a user's program. */
const PACKAGE = /^(apps|packages)\/[^/]+/;

export interface Programs {
  readonly folder: string;
  fileOf(block: Block): string;
  /** The compiler's errors, by block. */
  typeErrors(): Promise<Map<Block, string[]>>;
}

/** Saves the blocks as files: users' programs beside the built packages, and contributors' in a copy of the source. */
export function saveBlocks(blocks: readonly Block[], rewrite: (text: string) => string, shown?: Files): Programs {
  const fileOf = ({ title, place }: Block): string => title ?? `${place.replace(/\W/g, "-")}.ts`;
  const folder = readersProject(Object.fromEntries(blocks.map((block) => [fileOf(block), rewrite(block.text)])), shown);
  const files = blocks.map(fileOf);
  linkPackages(folder);
  for (const name of new Set(files.flatMap((file) => file.match(PACKAGE)?.[0] ?? []))) copySource(name, folder);

  const configOf = (inSource: boolean): string =>
    JSON.stringify({
      extends: join(ROOT, "tsconfig.base.json"),
      compilerOptions: { noEmit: true, customConditions: inSource ? ["@orchestra/source"] : [] },
      files: files.filter((file) => PACKAGE.test(file) === inSource),
    });
  const configs = [...new Set(files.map((file) => PACKAGE.test(file)))].map((inSource) => [
    inSource ? "source.json" : "user.json",
    configOf(inSource),
  ]);
  writeFiles(folder, { "package.json": '{ "type": "module" }', ...Object.fromEntries(configs) });

  async function typeErrors(): Promise<Map<Block, string[]>> {
    const compiling = configs.map(([name = ""]) => execa(TSC, ["-p", name], { cwd: folder, reject: false }));
    const failed = (await Promise.all(compiling)).filter(({ failed }) => failed);
    const errors = failed.flatMap(({ stdout, message }) => (stdout || message || "").split(/\n(?=\S)/));
    const elsewhere = errors.filter((error) => !files.some((file) => error.startsWith(`${file}(`)));
    if (elsewhere.length > 0) throw new Error(elsewhere.join("\n"));
    return new Map(blocks.map((block) => [block, errors.filter((error) => error.startsWith(`${fileOf(block)}(`))]));
  }
  return { folder, fileOf, typeErrors };
}

/** The arguments with which Node runs a TypeScript file. */
export function nodeArguments(file: string): string[] {
  return ["--import", TSX, ...(PACKAGE.test(file) ? ["--conditions", "@orchestra/source"] : []), file];
}

function linkPackages(folder: string): void {
  const modules = join(folder, "node_modules");
  mkdirSync(join(modules, "@orchestra"), { recursive: true });
  for (const name of readdirSync(join(ROOT, "packages"))) {
    symlinkSync(join(ROOT, "packages", name), join(modules, "@orchestra", name));
  }
  for (const name of ["@ai-sdk", "ai", "openai", "zod"]) {
    symlinkSync(join(ROOT, "scripts/check-docs/node_modules", name), join(modules, name));
  }
  for (const name of ["hono", "@hono"]) symlinkSync(join(ROOT, "examples/node_modules", name), join(modules, name));
  symlinkSync(join(ROOT, "node_modules/@types"), join(modules, "@types"));
}

function copySource(name: string, folder: string): void {
  for (const part of ["src", "package.json"]) {
    cpSync(join(ROOT, name, part), join(folder, name, part), { recursive: true, force: false });
  }
  symlinkSync(join(ROOT, name, "node_modules"), join(folder, name, "node_modules"));
}
