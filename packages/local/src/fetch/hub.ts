import { OrchestraError } from "@orchestra/core";
import { rootCause } from "@orchestra/core/internal";
import type { Hub } from "./settings.ts";

const MAX_REDIRECTS = 5;

/** A file that the hub serves, and what it says the bytes will be. */
export interface HubFile {
  readonly name: string;
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly size: number | undefined;
  readonly sha256: string | undefined;
}

/** Asks the hub about a file. Throws `model_not_found` only when the hub itself answers 403 or 404. */
export async function fetchFileInfo(
  hub: Hub,
  repo: string,
  file: string,
  signal: AbortSignal,
  timeoutMs: number,
): Promise<HubFile> {
  const name = `${repo}/${file}`;
  if (hub.offline) throw unavailable(name, "HF_HUB_OFFLINE is set");
  const url = URL.parse(`${hub.endpoint}/${repo}/resolve/main/${file}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new OrchestraError("invalid_configuration", "HF_ENDPOINT must be an http(s) URL with no user or password.");
  }

  const deadline = AbortSignal.timeout(timeoutMs);
  const { status, ok, headers } = await head(hub, url, AbortSignal.any([signal, deadline])).catch((cause: unknown) => {
    const why = deadline.aborted ? `no answer in ${timeoutMs / 1000} s` : rootCause(cause);
    const byHand = `To fetch it another way, such as through a proxy, the address is ${url}`;
    throw unavailable(
      name,
      `${url.host} cannot be reached (${why})`,
      cause,
      file.endsWith(".gguf") ? byHand : undefined,
    );
  });
  // A token that has expired is refused even for a file that needs none.
  if (status === 401 && hub.token) return fetchFileInfo({ ...hub, token: undefined }, repo, file, signal, timeoutMs);
  const answer = `${url.host} answered ${status} for ${name}`;
  if (status === 401) {
    const advice = "Check the name, and set a valid HF_TOKEN if the model is private or gated.";
    throw new OrchestraError("authentication", `${answer}. ${advice}`, { status });
  }
  if (status === 403 || status === 404) {
    const advice = "Check the name and your access to it, or give the path of a .gguf file.";
    throw new OrchestraError("model_not_found", `${answer}. ${advice}`, { status });
  }
  if (status >= 400) throw unavailable(name, `${url.host} answered ${status}`);

  const size = headers.get("x-linked-size") ?? (ok ? headers.get("content-length") : null);
  const etag = headers.get("x-linked-etag") ?? headers.get("etag");
  const sha256 = etag?.match(/\b[0-9a-f]{64}\b/)?.[0];
  return { name, url, headers: headersFor(hub), size: size ? Number(size) : undefined, sha256 };
}

/** Stops at the hub's last answer: the storage host that it redirects to has ETags that are not SHA-256 sums. */
async function head(hub: Hub, url: URL, signal: AbortSignal, redirects = 0): Promise<Response> {
  const response = await fetch(url, { method: "HEAD", headers: headersFor(hub), redirect: "manual", signal });
  const location = response.headers.get("location");
  if (!location || response.headers.has("x-linked-size")) return response;
  const next = new URL(location, url);
  if (next.origin !== url.origin) return response;
  if (redirects === MAX_REDIRECTS) throw new Error("too many redirects");
  return head(hub, next, signal, redirects + 1);
}

function headersFor({ token }: Hub): Record<string, string> {
  // The length of a compressed answer is not the file's size.
  return { "accept-encoding": "identity", ...(token && { authorization: `Bearer ${token}` }) };
}

export function unavailable(name: string, why: string, cause?: unknown, more?: string): OrchestraError {
  const advice =
    "Run again when the hub can be reached, or set ORCHESTRA_LOCAL_MODEL (or the profile's model) to the path of a .gguf file.";
  const sentences = [`${name} is not in the cache and ${why}.`, advice, more];
  return new OrchestraError("model_unavailable", sentences.filter(Boolean).join(" "), { cause });
}
