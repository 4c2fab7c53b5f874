import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isOrchestraError, OrchestraError, type Preparation } from "@orchestra/core";
import { is, refuseFaults } from "@orchestra/core/internal";
import { fillCache } from "./cache.ts";
import { DEFAULT_MODEL, FALLBACK_MODELS } from "./default-models.ts";
import { download } from "./download.ts";
import { fetchFileInfo } from "./hub.ts";
import { throttled } from "./progress.ts";
import { type CacheOptions, type Hub, readSettings, type Settings } from "./settings.ts";
import { resolveSource, type Source } from "./source.ts";

const HUB_TIMEOUT_MS = 60_000;
/** With a fallback in the cache, a silent hub is not worth a long wait. */
const BRIEF_HUB_TIMEOUT_MS = 3_000;

/** Where a model is kept, with a signal and listeners for its download. */
export interface FetchModelOptions extends CacheOptions, Partial<Preparation> {}

const OPTIONS = is.objectWith<FetchModelOptions>({
  cacheDir: is.string,
  env: is.object,
  signal: is.signal,
  warn: is.function,
  progress: is.function,
});

/**
 * The path of a model's GGUF file, which is downloaded and converted first if the cache lacks it.
 *
 * @param id - As for {@link local}.
 */
export async function fetchModel(id = "default", options: FetchModelOptions = {}): Promise<string> {
  refuseFaults("fetchModel()", [...is.string(id, "the model's id"), ...OPTIONS(options, "")]);
  const { signal = new AbortController().signal, warn = () => {}, progress = () => {} } = options;
  return (await ensureModel(readSettings(id, options), { signal, warn, progress })).path;
}

/** Puts the model on disk, and says which one it is. */
export async function ensureModel(settings: Settings, { signal, warn, progress }: Preparation): Promise<Source> {
  const preparation = { signal, warn, progress: throttled(progress) };
  signal.throwIfAborted();
  try {
    if (settings.id === "default") return await ensureDefault(settings, preparation);
    return await ensureCached(resolveSource(settings.id, settings.cacheDir), settings.hub, preparation, HUB_TIMEOUT_MS);
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  }
}

/** The model that would be used if nothing were downloaded, whether or not it is there. */
export function sourceOnDisk({ id, cacheDir }: Settings): Source {
  const ids = id === "default" ? [DEFAULT_MODEL, ...FALLBACK_MODELS] : [id];
  const candidates = ids.map((each) => resolveSource(each, cacheDir));
  return candidates.find(({ path }) => existsSync(path)) ?? (candidates[0] as Source);
}

/** The default is asked for on every run until it is cached, so that a fallback never outlives its reason. */
async function ensureDefault({ cacheDir, hub }: Settings, preparation: Preparation): Promise<Source> {
  const candidates = [DEFAULT_MODEL, ...FALLBACK_MODELS].map((id) => resolveSource(id, cacheDir));
  const cached = candidates.find(({ path }) => existsSync(path));
  const fallBackTo = (source: Source, why: string): Source => {
    preparation.warn(`Using ${source.id}, a much weaker model, since ${why} ${DEFAULT_MODEL}.`);
    return source;
  };

  for (const source of candidates) {
    try {
      await ensureCached(source, hub, preparation, cached ? BRIEF_HUB_TIMEOUT_MS : HUB_TIMEOUT_MS);
      return source.id === DEFAULT_MODEL ? source : fallBackTo(source, "the hub does not serve");
    } catch (error) {
      if (preparation.signal.aborted || !isOrchestraError(error)) throw error;
      if (error.code === "model_unavailable" && cached)
        return fallBackTo(cached, "it is cached and the hub cannot supply");
      if (error.code !== "model_not_found") throw error;
    }
  }
  const names = candidates.map(({ id }) => id).join(", ");
  const advice = "Set ORCHESTRA_LOCAL_MODEL to a model that it serves, or to the path of a .gguf file.";
  throw new OrchestraError("model_unavailable", `${hub.endpoint} serves none of ${names}. ${advice}`);
}

async function ensureCached(source: Source, hub: Hub, preparation: Preparation, timeoutMs: number): Promise<Source> {
  if (existsSync(source.path)) return source;
  if (source.kind === "file") throw new OrchestraError("model_not_found", `There is no model file at ${source.path}.`);

  // Asked before the cache is touched: a refusal must leave nothing behind, and work with a read-only cache.
  const { signal } = preparation;
  const main = source.kind === "gguf" ? source.file : "model.safetensors";
  const weights = await fetchFileInfo(hub, source.repo, main, signal, timeoutMs);

  const part = `${source.path}.download`;
  await fillCache(source.path, preparation, async (draft) => {
    if (source.kind === "gguf") return download(weights, draft, preparation, part);
    const { convert } = await import("../convert/convert.ts");
    await convert(source.repo, draft, preparation, async (name) => {
      const file = name === main ? weights : await fetchFileInfo(hub, source.repo, name, signal, HUB_TIMEOUT_MS);
      const path = join(dirname(draft), name);
      await download(file, path, preparation, name === main ? part : path);
      return path;
    });
  });
  return source;
}
