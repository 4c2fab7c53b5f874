import { expect, test, vi } from "vitest";
import { sandbox } from "./support/sandbox.ts";

const SECRETS = {
  stored: "stored-value-1234",
  token: "s3same",
  flag: "token-of-the-flag",
  header: "header-value-1234",
  dotEnv: "dot-env-value-1234",
  collector: "collector-value-1234",
};
const ENV = { ORCHESTRA_TOKEN: SECRETS.token, OTEL_EXPORTER_OTLP_HEADERS: `team=blue,x-api-key=${SECRETS.collector}` };

async function runThatHoldsSecrets() {
  const box = sandbox({
    ".orchestra/ensembles/echo.yaml": "agents: [{ name: only, script: cat }]",
    ".orchestra/config.yaml": `mcp_servers: { wiki: { url: "http://127.0.0.1:9", headers: { Authorization: Bearer ${SECRETS.header} } } }`,
    ".orchestra/.env": `DEPLOY_PASSWORD=${SECRETS.dotEnv}`,
  });
  expect((await box.run(["auth", "add", "openrouter"], { stdin: SECRETS.stored })).status).toBe(0);
  await box.run(["invoke", "echo", `Ordinary words, and ${Object.values(SECRETS).join(" ")}`]);
  return box;
}

const leaksIn = (html) => Object.keys(SECRETS).filter((name) => html.includes(SECRETS[name]));

test("neither export keeps a secret that Orchestra knows of", async () => {
  const box = await runThatHoldsSecrets();
  const { stdout } = await box.run(["artifacts", "export", "echo", "-o", "-"], { env: ENV });
  expect(stdout).toContain("Ordinary words, and [hidden] [hidden]");
  // Only the server that is given it knows the flag's.
  expect(leaksIn(stdout)).toEqual(["flag"]);

  const { output } = box.start(["web", "--port", "0", "--token", SECRETS.flag], { env: ENV });
  const [url] = await vi.waitUntil(() => /http:[^?\s]+/.exec(output.stderr), { timeout: 30_000 });
  const headers = { authorization: `Bearer ${SECRETS.flag}` };
  const html = await (await fetch(new URL("/internal/run/export?id=echo", url), { headers })).text();
  expect(html).toContain("Ordinary words, and [hidden] [hidden]");
  expect(leaksIn(html)).toEqual([]);
});

test("a secret that a message cut short is hidden too", async () => {
  const secret = "abcdefghijklmnopqrstuvwxyz".repeat(3);
  const agents = `[{ name: say, script: "echo It is ${secret}" }, { name: each, script: cat, depends_on: [say], fan_out: true }]`;
  const box = sandbox({ ".orchestra/ensembles/e.yaml": `agents: ${agents}` });
  expect((await box.run(["invoke", "e", "Hi"])).stderr).toMatch(/It is abcdefghijkl\w+…/);
  const { stdout } = await box.run(["artifacts", "export", "-o", "-"], { env: { DEPLOY_TOKEN: secret } });
  expect(stdout).toContain("It is [hidden]…");
  expect(stdout).not.toContain("It is abcd");
});

test("nothing is exported if the stored keys cannot be read", async () => {
  const box = await runThatHoldsSecrets();
  box.write({ "~/.config/orchestra/credentials.key": "damaged" });
  const { status, stdout, stderr } = await box.run(["artifacts", "export", "echo", "-o", "-"]);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining("credential store")]);
});
