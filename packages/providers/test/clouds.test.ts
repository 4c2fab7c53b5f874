import { createHash, createHmac } from "node:crypto";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensemble } from "@orchestra/core";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { azure, bedrock, vertex } from "../src/index.ts";
import { ask, runAlone, user } from "./ask.ts";
import { serve } from "./fakes/server.ts";
import { answer, KEY, WIRES } from "./fakes/wires.ts";

// Every model here that is called has fake credentials, so that no SDK goes looking for others.

const MILLION_OUT = { inputTokens: 0, outputTokens: 1e6 };

function fileWith(content) {
  const path = join(mkdtempSync(join(process.env.HOME, "cloud-")), "file");
  writeFileSync(path, content);
  return path;
}

async function priceOf(model) {
  await model.loadPrice();
  return model.price(MILLION_OUT);
}

it.each([
  [bedrock, "AWS_REGION"],
  [vertex, "GOOGLE_CLOUD_PROJECT"],
  [azure, "AZURE_OPENAI_ENDPOINT"],
])("names the variable that a cloud's address needs (%#)", async (vendor, variable) => {
  await expect(vendor("m", { env: {} }).prepare()).rejects.toThrow(`has no usable address. Set ${variable}.`);
});

describe("Bedrock", () => {
  const ID = "global.anthropic.claude-sonnet-5-5";
  const KEYS = {
    AWS_ACCESS_KEY_ID: "AKIDFAKE",
    AWS_SECRET_ACCESS_KEY: "fake-secret",
    AWS_SESSION_TOKEN: "fake-session",
  };

  async function on(variables, reply = () => answer(WIRES.anthropic, "Hello")) {
    const server = await serve(reply);
    const env = { AWS_REGION: "eu-west-1", AWS_ENDPOINT_URL_BEDROCK_RUNTIME: server.url, ...variables };
    return { ...server, env, model: bedrock(ID, { env }) };
  }

  /** Signature Version 4, worked out from the request as it arrived. */
  function signatureOf({ url, headers, text }, secret) {
    const sha256 = (data) => createHash("sha256").update(data).digest("hex");
    const hmac = (key, data) => createHmac("sha256", key).update(data).digest();
    const [, scope, names] = /Credential=\w+\/(\S+), SignedHeaders=(\S+),/.exec(headers.authorization);
    const lines = names.split(";").map((name) => `${name}:${headers[name]}\n`);
    const canonical = ["POST", url, "", lines.join(""), names, sha256(text)].join("\n");
    const toSign = ["AWS4-HMAC-SHA256", headers["x-amz-date"], scope, sha256(canonical)].join("\n");
    return hmac(scope.split("/").reduce(hmac, `AWS4${secret}`), toSign).toString("hex");
  }

  it("signs the bytes that it sends, long integers and all", async () => {
    const { model, requests } = await on(KEYS);
    const call = { type: "tool-call", id: "1", name: "t", arguments: '{"n":12345678901234567890}' };
    expect((await ask(model, { messages: [user("Hé"), { role: "assistant", parts: [call] }] })).text).toBe("Hello");
    const [request] = requests;
    expect(request).toMatchObject({ url: "/anthropic/v1/messages", body: { model: ID } });
    expect(request.text).toContain(":12345678901234567890}");
    expect(request.headers).toMatchObject({
      "x-amz-security-token": "fake-session",
      "anthropic-version": "2023-06-01",
    });
    expect(request.headers).not.toHaveProperty("x-api-key");
    expect(request.headers.authorization).toMatch(/Credential=AKIDFAKE\/\d+\/eu-west-1\/bedrock\//);
    expect(request.headers.authorization).toContain(`Signature=${signatureOf(request, "fake-secret")}`);
  });

  it("asks for JSON in the prompt where the model takes no schema, and keeps its reasoning", async () => {
    const refusal = {
      status: 400,
      body: { error: { message: "output_config.format: Extra inputs are not permitted" } },
    };
    const { env, requests } = await on(KEYS, ({ body }) =>
      body.output_config.format ? refusal : answer(WIRES.anthropic, '{"a":"b"}'),
    );
    const settings = { model: bedrock(ID, { env, reasoning: "low" }), output: z.object({ a: z.string() }) };
    const { outputs } = await ensemble("json").agent("a", settings).run("Hi", { retryDelayMs: 1 }).result;
    expect([outputs.a, requests.at(-1).body.output_config]).toEqual([{ a: "b" }, { effort: "low" }]);
  });

  it("signs with a named profile's keys", async () => {
    const file = fileWith("[work]\naws_access_key_id = AKIDWORK\naws_secret_access_key = fake-work\n");
    const { model, requests } = await on({ AWS_PROFILE: "work", AWS_SHARED_CREDENTIALS_FILE: file });
    await ask(model);
    expect(requests[0].headers.authorization).toContain(`Signature=${signatureOf(requests[0], "fake-work")}`);
  });

  it("prefers a Bedrock API key", async () => {
    const { model, requests } = await on({ ...KEYS, AWS_BEARER_TOKEN_BEDROCK: KEY });
    await ask(model);
    expect([requests[0].headers["x-api-key"], requests[0].headers.authorization]).toEqual([KEY, undefined]);
  });

  it("sends no credentials to another address, and hides a token that an error repeats", async () => {
    const denied = ({ headers }) => ({
      status: 403,
      body: { message: `Bad token ${headers["x-amz-security-token"]}` },
    });
    const { model, env } = await on(KEYS, denied);
    expect((await ask(model)).error.message).toMatch(/Bad token \[hidden\].*aws sso login/);
    const other = await serve(denied);
    expect((await ask(bedrock(ID, { env, baseUrl: other.url }))).error.message).toContain("not sent to this address");
    expect(JSON.stringify(other.requests[0].headers)).not.toMatch(/AKIDFAKE|fake-session/);
  });

  it("has the region's address, and a higher price off the global profile", async () => {
    const env = { AWS_REGION: "us-east-2" };
    expect(bedrock(ID, { env }).endpoint).toBe("https://bedrock-runtime.us-east-2.amazonaws.com/anthropic");
    expect(await priceOf(bedrock(ID, { env }))).toBe(10);
    expect(await priceOf(bedrock("us.anthropic.claude-sonnet-5-5", { env }))).toBe(11);
  });
});

describe("Vertex AI", () => {
  /** Credentials of workload identity federation, whose token service is a server of ours. */
  async function on(id, wire, tokenReply = { body: { access_token: "fake-access", expires_in: 3600 } }) {
    const [tokens, api] = [await serve(() => tokenReply), await serve(() => answer(wire, "Hello"))];
    const credentials = {
      type: "external_account",
      audience: "fake",
      subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
      token_url: tokens.url,
      credential_source: { file: fileWith("fake-subject") },
    };
    const env = {
      GOOGLE_APPLICATION_CREDENTIALS: fileWith(JSON.stringify(credentials)),
      GOOGLE_VERTEX_BASE_URL: api.url,
      GOOGLE_CLOUD_PROJECT: "p",
    };
    return { model: vertex(id, { env }), tokens, api };
  }

  it.each([
    ["gemini-3.8-flash", WIRES.gemini, "google/models/gemini-3.8-flash:streamGenerateContent?alt=sse", "contents"],
    ["claude-sonnet-5-5", WIRES.anthropic, "anthropic/models/claude-sonnet-5-5:streamRawPredict", "anthropic_version"],
  ])("asks %s under a cap, with a token that it gets once", async (id, wire, path, field) => {
    const { model, tokens, api } = await on(id, wire);
    await model.prepare();
    expect(tokens.requests).toHaveLength(0);
    for (const _ of [1, 2]) expect((await runAlone(model, { maxCost: 5 }).result).outputs.a).toBe("Hello");
    expect(tokens.requests).toHaveLength(1);
    expect(api.requests[1].url).toBe(`/v1/projects/p/locations/global/publishers/${path}`);
    expect(api.requests[1].body).toHaveProperty(field);
    expect(api.requests[1].headers.authorization).toBe("Bearer fake-access");
    expect(api.requests[1].headers).not.toHaveProperty("x-goog-api-key");
  });

  it("takes as a limit only the option that the model's API obeys", () => {
    const limitOf = (id) => vertex(id, { env: {}, options: { max_tokens: 5 } }).outputLimits.options;
    expect([limitOf("claude-sonnet-5-5"), limitOf("gemini-3.8-flash")]).toEqual([5, undefined]);
  });

  it("says how to sign in when no token can be had, and sends nothing", async () => {
    const { model, api } = await on("claude-sonnet-5-5", WIRES.anthropic, {
      status: 400,
      body: { error: "invalid_grant" },
    });
    const { agents, usage } = await runAlone(model).result;
    expect(agents.a.error).toMatchObject({ code: "authentication", message: expect.stringContaining("gcloud auth") });
    expect([api.requests.length, usage.calls, usage.costUsd]).toEqual([0, 1, 0]);
  });

  it.each([
    ["global", "aiplatform.googleapis.com", 10],
    ["eu", "aiplatform.eu.rep.googleapis.com", 11],
    ["us-east5", "us-east5-aiplatform.googleapis.com", 11],
  ])("in %s is at %s", async (location, host, price) => {
    const model = vertex("claude-sonnet-5-5", { env: { GOOGLE_CLOUD_PROJECT: "p", GOOGLE_CLOUD_LOCATION: location } });
    expect([model.endpoint, await priceOf(model)]).toEqual([
      `https://${host}/v1/projects/p/locations/${location}`,
      price,
    ]);
  });
});
