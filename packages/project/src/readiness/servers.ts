import { isOrchestraError } from "@orchestra/core";
import { counted, messageOf } from "@orchestra/core/report";
import type { Provider } from "@orchestra/providers/internal";
import type { Environment } from "../config/layers.ts";
import type { Key } from "../profiles/keys.ts";
import type { Profile } from "../profiles/profile.ts";
import { type Availability, available, providerUnavailable, unavailable } from "./status.ts";

const TIMEOUT_MS = 3000;

interface Server {
  readonly listModels: NonNullable<Provider["listModels"]>;
  readonly endpoint: string;
  readonly key: Key;
  readonly env: Environment;
}

/** Asks each Ollama or compatible server once which models it has. */
export class ServerChecker {
  readonly #lists = new Map<string, Promise<readonly string[]>>();

  async ask({ listModels, endpoint, key, env }: Server, profile: Profile, checksModel: boolean): Promise<Availability> {
    const { provider, model, base_url: baseUrl } = profile;
    const apiKey = key.status === "found" ? key.value : null;
    const server = JSON.stringify([provider, baseUrl, apiKey]);
    const options = { baseUrl, apiKey, name: provider, env };
    const asking = this.#lists.get(server) ?? listModels(options, AbortSignal.timeout(TIMEOUT_MS));
    this.#lists.set(server, asking);
    const isOllama = provider === "ollama";
    const withheld = key.status === "withheld" ? `${key.reason}; ${key.remedy}` : undefined;

    let models: readonly string[];
    try {
      models = await asking;
    } catch (error) {
      const { code, status = 0 } = isOrchestraError(error) ? error : {};
      // Chat is all that a compatible server has to offer.
      if (!isOllama && code === "model_not_found") return available(`at ${endpoint}, which lists no models`, withheld);
      const start = isOllama
        ? `Start it with "ollama serve", or set ${baseUrl ? "base_url" : "OLLAMA_HOST"} to its address.`
        : "Start the server, or correct base_url.";
      const signIn = isOllama ? "Name its key in api_key_env." : `Run "orchestra auth add ${provider}".`;
      // Not every server calls a bad key 401: LiteLLM answers 400 or 500.
      const mayBeKey = status === 400 || status === 500;
      const other = mayBeKey ? (withheld ?? "Check its key, and the server's log.") : start;
      const remedy = code === "authentication" ? (withheld ?? signIn) : other;
      return providerUnavailable(messageOf(error), remedy);
    }

    const found = {
      ...available(`${counted(models.length, "model")} at ${endpoint}`, withheld),
      models,
    };
    if (!checksModel || models.some((listed) => tagged(listed) === tagged(model))) return found;
    const reason = `${endpoint} does not list ${model}`;
    if (isOllama)
      return { ...unavailable("model_unavailable", reason, `Run "ollama pull ${shellWord(model)}".`), models };
    // Many such servers hold one model, and answer to any name.
    return { ...found, warning: `${reason}. It is tried all the same.` };
  }
}

/** Ollama ignores letter case, and takes a name without a tag for the latest. */
const tagged = (model: string): string => (/:[^/]*$/.test(model) ? model : `${model}:latest`).toLowerCase();

/** A remedy gets pasted into a shell, and the project that names the model may be anyone's. */
const shellWord = (model: string): string => (/^\w[\w.:/@+-]*$/.test(model) ? model : "MODEL");
