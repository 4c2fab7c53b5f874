import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { OrchestraError } from "@orchestra/core";

/** Where a model comes from. `path` is where its GGUF file is, or will be. */
export type Source = { readonly id: string; readonly path: string } & (
  | { readonly kind: "file" }
  | { readonly kind: "gguf"; readonly repo: string; readonly file: string }
  | { readonly kind: "safetensors"; readonly repo: string }
);

// No part starts with a dot or holds a backslash, so no name leads out of the cache.
const HUB_NAME = /^(?<repo>\w[\w.-]*\/\w[\w.-]*)(?:\/(?<file>(?:\w[\w.-]*\/)*\w[\w.+-]*\.gguf))?$/;
const SPLIT_FILE = /-\d{5}-of-\d{5}\.gguf$/;

export function resolveSource(id: string, cacheDir: string): Source {
  const { repo, file } = HUB_NAME.exec(id)?.groups ?? {};
  if (id.endsWith(".gguf")) {
    const path = id.startsWith("~/") ? join(homedir(), id.slice(2)) : resolve(id);
    if (!repo || !file || existsSync(path)) return { kind: "file", id, path };
    if (!SPLIT_FILE.test(file)) return { kind: "gguf", id, repo, file, path: join(cacheDir, repo, file) };
    const advice = "Download all the parts into one folder, and give the path of the first.";
    throw new OrchestraError("invalid_configuration", `${id} is one part of a split model. ${advice}`);
  }
  if (repo) return { kind: "safetensors", id, repo, path: join(cacheDir, `${repo}.Q8_0.gguf`) };
  const forms = '"default", the path of a .gguf file, or owner/repo/file.gguf or owner/repo on Hugging Face';
  throw new OrchestraError("invalid_configuration", `"${id}" does not name a local model. Use ${forms}.`);
}

const stamps = new WeakMap<Source, string>();

/** Tells one set of weights from another. A file that was replaced has a new stamp, but not while the old one is loaded. */
export function stampOf(source: Source): string {
  if (source.kind !== "file") return source.id;
  if (!stamps.has(source)) {
    const { size, mtimeMs } = statSync(source.path);
    stamps.set(source, `${source.path} ${size} ${mtimeMs}`);
  }
  return stamps.get(source) as string;
}
