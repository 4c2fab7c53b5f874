import { mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, vi } from "vitest";

const INHERITED =
  /^(ANTHROPIC|AWS|AZURE|CLAUDE|CLOUD_ML|CLOUDSDK|GCE|GCLOUD|OPENAI|OPENROUTER|GOOGLE|GEMINI|OLLAMA|LLM_ORC|OTEL|TEMPORAL|XDG|ORCHESTRA(?!_TEST))_|^(HF_TOKEN|TRACEPARENT|TRACESTATE)$/;

/** The forms that the type of a vendor's definition allows, so that a new vendor needs no entry above. */
const VENDOR_VARIABLE = /^(?!ORCHESTRA_TEST_).+_(API_KEY|BASE_URL)$/;

const before = { ...process.env };

// Downloaded models are the one thing that outlives a test's home.
const models = process.env.ORCHESTRA_MODEL_CACHE ?? join(homedir(), ".cache", "orchestra", "models");
const home = mkdtempSync(join(tmpdir(), "orchestra-home-"));

for (const name of Object.keys(process.env)) {
  if (INHERITED.test(name) || VENDOR_VARIABLE.test(name)) delete process.env[name];
}
Object.assign(process.env, {
  HOME: home,
  USERPROFILE: home,
  TMPDIR: home,
  ORCHESTRA_MODEL_CACHE: models,
  ORCHESTRA_KEYCHAIN: "off",
  // A cloud's SDK that finds no credentials would ask the machine's metadata server.
  AWS_EC2_METADATA_DISABLED: "true",
  METADATA_SERVER_DETECTION: "none",
});

// Node 20 parses this file at every start, which can take longer than the command. Only downloads need it.
if (before.NODE_EXTRA_CA_CERTS) process.env.ORCHESTRA_TEST_CA_CERTS = before.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_EXTRA_CA_CERTS;

// The worker may go on to another file.
afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllEnvs();
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, before);
  rmSync(home, { recursive: true, force: true });
});
