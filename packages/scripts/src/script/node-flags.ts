import { extname } from "node:path";
import { defineScript } from "./define-script.ts";

const HELPER = "@orchestra/scripts/helper";

/**
 * Flags that let a script import the helper where the package is not installed, and have capitals in its extension.
 * The helper travels as text, because a bundled Orchestra has no file of its own for it.
 */
export function nodeFlags(path: string, text: string): string[] {
  const format = formatUnknownToNode(extname(path), text);
  // A resolve hook costs a thread, which other scripts need not pay for.
  if (!format && !text.includes(HELPER)) return [];
  const helper = moduleUrl(`export const defineScript = ${defineScript};`);
  const hook = moduleUrl(`export async function resolve(specifier, context, next) {
    if (specifier === "${HELPER}") return { url: "${helper}", shortCircuit: true };
    const resolved = await next(specifier, context);
    return context.parentURL ? resolved : { ...resolved, ...${JSON.stringify({ format })} };
  }`);
  return ["--import", moduleUrl(`import { register } from "node:module"; register("${hook}");`)];
}

function formatUnknownToNode(extension: string, text: string): "module" | "commonjs" | undefined {
  const lowerCase = extension.toLowerCase();
  if (extension === lowerCase) return undefined;
  return lowerCase === ".mjs" || /^\uFEFF?(import|export)\s/m.test(text) ? "module" : "commonjs";
}

function moduleUrl(source: string): string {
  return `data:text/javascript;base64,${Buffer.from(source).toString("base64")}`;
}
