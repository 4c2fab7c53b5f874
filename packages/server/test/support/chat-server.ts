import { readdirSync, readFileSync } from "node:fs";
import OpenAI from "openai";
import { onTestFinished } from "vitest";
import { modelServer } from "../../../runtime/test/support/model-server.ts";
import { projectWith } from "../../../runtime/test/support/project.ts";
import { serveChat } from "../../src/index.ts";

export const user = (content) => ({ role: "user", content });

/** A vendor's stream in several pieces. With no `finish_reason` it breaks off. */
export function pieces(texts, finish_reason) {
  const chunks = texts.map((content) => ({ choices: [{ index: 0, delta: { content } }] }));
  const last = { choices: [{ index: 0, delta: {}, finish_reason }], usage: { prompt_tokens: 1, completion_tokens: 1 } };
  const body = [...chunks, ...(finish_reason ? [last] : [])].map((each) => `data: ${JSON.stringify(each)}\n\n`);
  return { status: 200, headers: { "content-type": "text/event-stream" }, body: body.join("") };
}

export const vendorError = (status, message = "no", code = undefined) => ({
  status,
  headers: { "content-type": "application/json", "retry-after-ms": "1" },
  body: JSON.stringify({ error: { message, code } }),
});

/**
 * The endpoint over a project, before a mock vendor whose tokens cost $0.001 each. An ensemble is given as its list of
 * agents or as a whole document. The profiles `tiny`, `big` and `backed` exist; the last falls back on `big`.
 */
export async function chatServer(ensembles, answer, { files = {}, attempts = 1, ...options } = {}) {
  const vendor = await modelServer(answer);
  const profile = (model) => ({ provider: "openai-compatible", base_url: vendor.url, model, cost_per_token: 0.001 });
  const config = {
    model_profiles: {
      tiny: profile("tiny"),
      big: profile("big"),
      cheap: { ...profile("cheap"), cost_per_token: 0.0001 },
      backed: { ...profile("tiny"), fallback_model_profile: "big" },
    },
    performance: { execution: { max_attempts: attempts, default_max_tokens: 50 } },
  };
  const documents = Object.entries(ensembles).map(([path, given]) => [
    `.orchestra/ensembles/${path}.yaml`,
    JSON.stringify({ name: path.split("/").at(-1), ...(Array.isArray(given) ? { agents: given } : given) }),
  ]);
  const project = projectWith({
    ".orchestra/config.yaml": JSON.stringify(config),
    ...Object.fromEntries(documents),
    ...files,
  });
  const server = await serveChat({ port: 0, openProject: project.open, ...options });
  onTestFinished(() => server.close());
  const client = new OpenAI({ baseURL: `${server.url}/v1`, apiKey: "any", maxRetries: 0 });
  const bodyOf = (model, more) => ({ model, messages: [user("Hi")], ...more });
  const ask = (model, more, sdk) => client.chat.completions.create(bodyOf(model, more), sdk);

  return {
    ...server,
    client,
    ask,
    path: project.path,
    requests: vendor.requests,
    refusal: (...request) =>
      ask(...request).then(
        () => "no error",
        (error) => error,
      ),
    /** The pieces of text that a streaming client got, and its error if it got one. */
    async hear(model, more) {
      const heard = { texts: [], chunks: [], error: undefined };
      try {
        for await (const chunk of await ask(model, { stream: true, ...more })) {
          heard.chunks.push(chunk);
          if (chunk.choices[0]?.delta.content) heard.texts.push(chunk.choices[0].delta.content);
        }
      } catch (error) {
        heard.error = error;
      }
      return heard;
    },
    /** Oldest first. */
    records(name) {
      const folder = project.path(`.orchestra/artifacts/${name}`);
      const stamps = readdirSync(folder).filter((stamp) => stamp !== "latest");
      return stamps.sort().map((stamp) => JSON.parse(readFileSync(`${folder}/${stamp}/execution.json`, "utf8")));
    },
  };
}

export const ONE = [{ name: "only", model_profile: "tiny" }];

export const TWO = [
  { name: "draft", model_profile: "tiny" },
  { name: "final", model_profile: "big", depends_on: ["draft"] },
];
