import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where models are kept. */
export interface CacheOptions {
  /** Default: `ORCHESTRA_MODEL_CACHE`, else `orchestra/models` under `XDG_CACHE_HOME` or `~/.cache`. */
  readonly cacheDir?: string;
  /** Where variables are read. Default: `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

export interface Hub {
  readonly endpoint: string;
  readonly token: string | undefined;
  readonly offline: boolean;
}

export interface Settings {
  /** The model asked for: "default" only if the user named none. */
  readonly id: string;
  readonly cacheDir: string;
  readonly hub: Hub;
}

export function readSettings(id: string, { cacheDir, env = process.env }: CacheOptions): Settings {
  const cacheHome = env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return {
    id: (id === "default" && env.ORCHESTRA_LOCAL_MODEL) || id,
    cacheDir: resolve(cacheDir || env.ORCHESTRA_MODEL_CACHE || join(cacheHome, "orchestra", "models")),
    hub: {
      endpoint: (env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, ""),
      token: env.HF_TOKEN?.trim() || undefined,
      offline: /^(1|on|true|yes)$/i.test(env.HF_HUB_OFFLINE ?? ""),
    },
  };
}
