import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { claudeCli } from "../src/index.ts";
import { ask, requestOf, runAlone, user } from "./ask.ts";
import { delta, result, standInClaude } from "./fakes/claude.ts";

const HANG = "setInterval(() => {}, 1000);";

function standIn(lines, ending, env = {}) {
  const claude = standInClaude(lines, ending);
  return { ...claude, model: claudeCli("sonnet", { env: { PATH: claude.folder, ...env } }) };
}

const after = (args, flag) => args[args.indexOf(flag) + 1];

it("streams the answer and counts its tokens, at an unknown price", async () => {
  const { model } = standIn(["Update available!", delta("Héllo"), delta(" 🌍"), result("Héllo 🌍")]);
  const { events, finish } = await ask(model);
  expect(events.filter(({ type }) => type === "text").map((event) => event.delta)).toEqual(["Héllo", " 🌍"]);
  expect(finish.reason).toBe("stop");
  expect((await runAlone(model).result).usage).toMatchObject({ inputTokens: 11, outputTokens: 7, unpricedCalls: 1 });
});

it("takes the answer from the result when nothing was streamed", async () => {
  expect(await ask(standIn([result("Cut", { stop_reason: "max_tokens" })]).model)).toMatchObject({
    text: "Cut",
    finish: { reason: "length" },
  });
});

it("sends a long prompt on standard input as plain text, with no tools, settings or keys, from a folder of its own", async () => {
  const env = {
    ANTHROPIC_API_KEY: "dummy",
    ANTHROPIC_BASE_URL: "http://127.0.0.1:9",
    OPENAI_API_KEY: "dummy",
    KEPT: "1",
  };
  const { model, call } = standIn(undefined, "", env);
  const prompt = `/clear @notes.txt $(true) ${"long ".repeat(100_000)}`;
  const { warnings } = await ask(model, {
    system: "Be brief. ".repeat(100_000),
    messages: [user(prompt)],
    maxTokens: 50,
    temperature: 0,
  });

  const { args, system, stdin, cwd, files, env: seen } = call();
  expect(JSON.parse(stdin)).toMatchObject({ client_composed: true, message: { content: [{ text: prompt }] } });
  expect(["--model", "--tools", "--setting-sources"].map((flag) => after(args, flag))).toEqual(["sonnet", "", ""]);
  expect([system.length, args.join().includes("Be brief")]).toEqual([1_000_000, false]);
  expect(args).toEqual(expect.arrayContaining(["-p", "--strict-mcp-config", "--no-session-persistence"]));
  expect(Object.keys(seen).filter((name) => name in env)).toEqual(["KEPT"]);
  expect(seen.CLAUDE_CODE_MAX_OUTPUT_TOKENS).toBe("50");
  expect([files, existsSync(cwd)]).toEqual([["system-prompt.txt"], false]);
  expect(warnings).toEqual([expect.stringContaining("temperature")]);
});

it("passes images on, and quotes an earlier answer", async () => {
  const { model, call } = standIn();
  const image = { role: "user", parts: [{ type: "image", mediaType: "image/png", data: "AAAA" }] };
  await ask(model, { messages: [image, { ...user("{oops"), role: "assistant" }, user("Repair it")] });
  expect(JSON.parse(call().stdin).message.content.map((block) => block.text ?? block.source.data)).toEqual([
    "AAAA",
    "<your_earlier_answer>",
    "{oops",
    "</your_earlier_answer>",
    "Repair it",
  ]);
});

it.each([
  ["is cancelled", true],
  ["stops reading", false],
])("gives text while the program runs, and ends it when the caller %s", async (_how, cancels) => {
  const { model, call } = standIn([delta("Hello")], HANG);
  const controller = new AbortController();
  const stream = model.stream(requestOf({ signal: controller.signal }))[Symbol.asyncIterator]();
  expect((await stream.next()).value).toEqual({ type: "text", delta: "Hello" });
  if (cancels) {
    controller.abort();
    await expect(stream.next()).rejects.toMatchObject({ code: "cancelled" });
  } else {
    await stream.return();
  }
  expect(() => process.kill(call().pid, 0)).toThrow("ESRCH");
});

it.each([
  [
    [{ type: "assistant", error: "authentication_failed" }, result("Not logged in", { is_error: true })],
    "authentication",
    "sign in",
  ],
  [[result("Overloaded", { is_error: true, api_error_status: 529 })], "model_unavailable", "HTTP 529"],
  [[{ type: "result", subtype: "error_during_execution", is_error: true, errors: ["boom"] }], "bad_request", "boom"],
  [[delta("Hel"), delta("Hello"), result("Hello")], "incomplete", "pieces"],
  [[delta("Hel")], "incomplete", "status 1) without an answer: unknown option"],
])("reports a failure, and never takes it for an answer (%#)", async (lines, code, said) => {
  const { error, finish } = await ask(standIn(lines, 'console.error("unknown option"); process.exitCode = 1;').model);
  expect(error).toMatchObject({ code, message: expect.stringContaining(said) });
  expect(finish).toBeUndefined();
});

it("says what to do when there is no program", async () => {
  const missing = await ask(claudeCli("sonnet", { env: { PATH: process.env.HOME } }));
  expect(missing.error).toMatchObject({ code: "model_unavailable", message: expect.stringContaining("Install") });
});

it("passes on the variables of a cloud that the program is set to use", async () => {
  const cloud = { CLAUDE_CODE_USE_VERTEX: "1", ANTHROPIC_VERTEX_PROJECT_ID: "p", ANTHROPIC_DEFAULT_SONNET_MODEL: "m" };
  const { model, call } = standIn(undefined, "", { ...cloud, ANTHROPIC_AUTH_TOKEN: "dummy" });
  await ask(model);
  expect(call().env).toMatchObject(cloud);
  expect(call().env).not.toHaveProperty("ANTHROPIC_AUTH_TOKEN");
});

it.each([
  ["cloud_credential_error", "authentication", "credentials of the cloud"],
  ["account_on_hold", "payment_required", "Check the account"],
  ["max_output_tokens", "truncated", "Raise max_tokens"],
])("reads the error %s as %s", async (error, code, remedy) => {
  const { model } = standIn([{ type: "assistant", error }, result("API Error", { is_error: true })]);
  expect((await ask(model)).error).toMatchObject({ code, retryable: false, message: expect.stringContaining(remedy) });
});

it("does not pass off another model's answer after a refusal", async () => {
  const fallback = { type: "system", subtype: "model_refusal_fallback", api_refusal_category: "bio" };
  const answer = await ask(standIn([fallback, delta("Other"), result("Other")]).model);
  expect(answer).toMatchObject({ text: "", usage: { outputTokens: 7 }, finish: { reason: "refused", detail: "bio" } });
});
