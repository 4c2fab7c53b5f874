import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { filesUnder, isFile } from "@orchestra/core/internal/node";

const RELATIVE_PATH = /["'](\.\.?\/[^"'\n]+)["']/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import\b|import[ \t]+(.+))/gm;
const RUBY_REQUIRE = /require_relative[ (]+["']([^"'\n]+)/g;
const ENDINGS = ["", ".js", ".json", ".rb", "/index.js"];

/** The files that a script imports or names, as far as its text shows. It is not run to find out. */
export function companionsOf(script: string): string[] {
  const text = readFileSync(script, "utf8");
  const folder = dirname(script);
  const captures = (pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map(([, one, other]) => one ?? other ?? "");

  const words = new Set(text.match(/[\w.-]+\.\w+/g));
  const named = readdirSync(folder).filter((name) => words.has(name));
  const required = [...captures(RELATIVE_PATH), ...captures(RUBY_REQUIRE)].flatMap((path) =>
    ENDINGS.map((ending) => path + ending),
  );
  const modules = /\.py$/i.test(script) ? captures(PYTHON_IMPORT).flatMap((list) => list.split(",")) : [];
  const imported = modules.flatMap((module) => {
    const top = module.match(/\w+/)?.[0];
    return top ? [`${top}.py`, ...filesUnder(join(folder, top)).map((path) => `${top}/${path}`)] : [];
  });
  return [...named, ...required, ...imported].map((path) => resolve(folder, path)).filter(isFile);
}
