import { type Model, OrchestraError, type Preparation } from "@orchestra/core";
import { is, refuseFaults } from "@orchestra/core/internal";
import { DEFAULT_MODEL } from "./fetch/default-models.ts";
import { ensureModel, sourceOnDisk } from "./fetch/fetch-model.ts";
import { type CacheOptions, readSettings } from "./fetch/settings.ts";
import { type Source, stampOf } from "./fetch/source.ts";
import { SEQUENCES } from "./inference/capacity.ts";
import { DEFAULT_MAX_TOKENS, generate } from "./inference/generate.ts";
import { type LoadedModel, load } from "./inference/load.ts";
import { SharedWork } from "./inference/shared-work.ts";

/** How the embedded model is loaded and sampled. */
export interface LocalOptions extends CacheOptions {
  /** Tokens of prompt and answer together, for each call. Default: 8192, or the model's own limit if that is lower. */
  readonly contextSize?: number;
  /** Makes sampling repeatable. Default: a new seed for each call. */
  readonly seed?: number;
}

const OPTIONS = is.objectWith<LocalOptions>({
  cacheDir: is.string,
  env: is.object,
  contextSize: is.anything,
  seed: is.anything,
});

const sources = new SharedWork<Source>();
const models = new SharedWork<LoadedModel & { readonly id: string }>();

/**
 * A language model that runs inside this process. Nothing is fetched or loaded until its first use.
 *
 * @param id - `"default"` (which `ORCHESTRA_LOCAL_MODEL` replaces), the path of a `.gguf` file,
 * `owner/repo/file.gguf` on Hugging Face, or `owner/repo` for safetensors weights, which are converted.
 * @example
 * ensemble("notes").agent("summary", { model: local() });
 */
export function local(id = "default", options: LocalOptions = {}): Model {
  refuseFaults("local()", [...is.string(id, "the model's id"), ...OPTIONS(options, "")]);
  const { contextSize, seed } = options;
  checkRange("context_size", contextSize, 16, 2 ** 24);
  checkRange("seed", seed, 0, 2 ** 32 - 2);
  const settings = readSettings(id, options);
  const key = JSON.stringify([settings, contextSize]);
  let inUse = settings.id === "default" ? DEFAULT_MODEL : settings.id;

  const fetched = (preparation: Preparation): Promise<Source> =>
    sources.get(JSON.stringify(settings), preparation, (shared) => ensureModel(settings, shared));

  async function ready(preparation: Preparation): Promise<LoadedModel> {
    const model = await models.get(key, preparation, async (shared) => {
      const source = await fetched(shared);
      return { id: source.id, ...(await load(source.path, contextSize, shared)) };
    });
    inUse = model.id;
    return model;
  }

  return {
    provider: "local",
    get id() {
      return inUse;
    },
    maxConcurrent: SEQUENCES,
    outputLimits: { model: DEFAULT_MAX_TOKENS },
    price: () => 0,
    variant: { contextSize: contextSize ?? null, seed: seed ?? null },
    async weights(preparation) {
      const source = preparation ? await fetched(preparation) : sourceOnDisk(settings);
      if (preparation) inUse = source.id;
      return stampOf(source);
    },
    async prepare(preparation) {
      await ready(preparation);
    },
    async *stream(request) {
      // There are notices only if the caller skipped `prepare`.
      const notices: string[] = [];
      const model = await ready({ signal: request.signal, warn: (notice) => notices.push(notice), progress() {} });
      for (const message of notices) yield { type: "warning", message };
      yield* generate(model, request, seed);
    },
  };
}

function checkRange(name: string, value: number | undefined, lowest: number, highest: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= lowest && value <= highest)) return;
  const rule = `${name} must be a whole number from ${lowest} to ${highest}`;
  throw new OrchestraError("invalid_configuration", `The local model's ${rule}, not ${JSON.stringify(value)}.`);
}
