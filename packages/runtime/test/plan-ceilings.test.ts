import { ensemble, tool } from "@orchestra/core";
import { openaiCompatible } from "@orchestra/providers";
import { planEnsemble } from "@orchestra/runtime";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { billedProject, PRICES, TOKENIZERS } from "./support/billing.ts";

const BYTES = TOKENIZERS["a token a byte"];
const LONG = "x".repeat(20_000);
const short = "model_profile: small, max_tokens: 10";
const thrice = (name) => `"${`\${${name}} `.repeat(3)}"`;

describe("no bill passes the ceiling of its first try", () => {
  const child = `agents: [{ name: inner, ${short} }]`;
  const list = JSON.stringify(Array(4).fill("語".repeat(90)));
  it.each([
    [
      "an answer with no limit",
      "{ name: a, model_profile: small }",
      "hi",
      () => ({ text: "ok", outputTokens: 30_000 }),
    ],
    ["a template that repeats its input", `{ name: a, ${short}, prompt: ${thrice("input")} }`, LONG],
    [
      "a template that repeats an answer",
      `{ name: a, model_profile: small, max_tokens: 5000 }, { name: b, ${short}, depends_on: [a], prompt: ${thrice("a")} }`,
      "hi",
      ({ user }) => (user === "hi" ? "y".repeat(4999) : "ok"),
    ],
    [
      "an answer that the next model counts as more tokens",
      `{ name: a, model_profile: small, max_tokens: 5000 }, { name: b, model_profile: large, max_tokens: 10, depends_on: [a] }`,
      "hi",
      ({ model }) => (model === "small" ? { text: "y".repeat(9000), outputTokens: 5000 } : "ok"),
    ],
    [
      "the prompt of a nested ensemble",
      `{ name: a, ensemble: child, prompt: "${"z".repeat(5000)} \${input} \${input}" }`,
      LONG,
    ],
    ["a loop's carry", `{ name: a, loop: { body: child, max_iterations: 3, carry: ${thrice("input")} } }`, LONG],
    [
      "a vote's prompt",
      `{ name: a, vote: { model_profiles: [small, other] }, max_tokens: 10, prompt: ${thrice("input")} }`,
      LONG,
    ],
    [
      "a council's prompt",
      `{ name: a, council: { members: [small, other] }, output_format: text, max_tokens: 100, prompt: ${thrice("input")} }`,
      LONG,
      () => "FINAL RANKING:\n1. Assessment A\n2. Assessment B",
    ],
    [
      "a judge, who is shown the prompt",
      `{ name: a, cascade: [{ model_profiles: [small], accept: { judge: terse } }], max_tokens: 10, prompt: ${thrice("input")} }`,
      LONG,
      () => "Yes.",
    ],
    [
      "fan-outs inside a fan-out",
      `{ name: a, model_profile: small, max_tokens: 1200, output_format: json }, { name: b, ensemble: fanning, depends_on: [a], fan_out: true, max_items: 4 }`,
      "hi",
      ({ body }) => (body.response_format ? list : "ok"),
    ],
  ])("with %s", async (_, agents, input, answer = () => "ok") => {
    const project = await billedProject(
      {
        ".orchestra/ensembles/e.yaml": `agents: [${agents}]`,
        ".orchestra/ensembles/child.yaml": child,
        ".orchestra/ensembles/fanning.yaml": `agents:
          - { name: split, model_profile: small, max_tokens: 1200, output_format: json }
          - { name: each, ${short}, depends_on: [split], fan_out: true, max_items: 4, prompt: ${thrice("input")} }
          - { name: sum, ${short}, depends_on: [each] }`,
      },
      answer,
      BYTES,
    );
    const terse = `provider: openai-compatible\nmodel: large\nbase_url: ${project.server.url}/v1\nmax_tokens: 10\ncost_per_token: 0.00002`;
    project.write(".orchestra/profiles/terse.yaml", `name: terse\n${terse}`);
    const { first_try: ceiling } = await planEnsemble(project.open(), await project.load("e"), { input });
    const bill = await project.billOf(async () => expect((await project.run("e", input)).status).toBe("completed"));
    expect(ceiling.calls).toBe(bill.calls);
    expect(ceiling.tokens).toBeGreaterThanOrEqual(bill.tokens);
    expect(ceiling.cost_usd).toBeGreaterThanOrEqual(bill.cost);
  });

  const GUIDE = "g".repeat(30_000);
  const documents = { contract: GUIDE };
  const read = tool({ description: "Reads.", run: () => "r".repeat(1000) });
  const listing = (model) =>
    ensemble("e").agent("list", { model, maxTokens: 50, output: z.object({ items: z.array(z.string()) }) });
  it.each([
    [
      "a function that adds a long text",
      (model) => ensemble("e").agent("a", { model, maxTokens: 10, prompt: ({ input }) => GUIDE + input }),
    ],
    [
      "a function that looks its text up",
      (model) => ensemble("e").agent("a", { model, maxTokens: 10, prompt: ({ input }) => documents[input] ?? "" }),
    ],
    [
      "a later function that goes through an answer's fields",
      (model) =>
        listing(model).agent("a", {
          model,
          maxTokens: 10,
          dependsOn: ["list"],
          prompt: ({ dependencies }) =>
            `${GUIDE}${dependencies.list.items.map((item) => `- ${item.trim()}`).join("\n")}`,
        }),
    ],
    [
      "a later function that repeats the input",
      (model) =>
        listing(model).agent("a", {
          model,
          maxTokens: 10,
          dependsOn: ["list"],
          prompt: ({ input }) => input.repeat(2000),
        }),
    ],
    [
      "several tool calls in each step",
      (model) =>
        ensemble("e").agent("a", { model, maxTokens: 10, tools: { read }, maxSteps: 4, maxToolResultBytes: 1000 }),
    ],
  ])("with %s", async (_, build) => {
    const answer = ({ body }) =>
      body.tools && body.messages.length < 20
        ? { toolCalls: Array(8).fill("read") }
        : { text: '{"items":["a"]}', outputTokens: 10 };
    const { server, billOf } = await billedProject({}, answer, BYTES);
    const [input, output] = [PRICES.small, PRICES.small];
    const built = build(openaiCompatible("small", { baseUrl: `${server.url}/v1`, costPerToken: { input, output } }));
    const { firstTry } = await built.plan("contract");
    const bill = await billOf(async () => expect((await built.run("contract").result).status).toBe("success"));
    expect(bill.tokens).toBeGreaterThan(16_000);
    expect(firstTry.tokens).toBeGreaterThanOrEqual(bill.tokens);
    expect(firstTry.costUsd).toBeGreaterThanOrEqual(bill.cost);
  });
});

it("counts an answer without max_tokens at the model's own limit, and says where that is unknown", async () => {
  const model = { provider: "p", id: "m", stream() {}, price: ({ outputTokens }) => outputTokens };
  const planFor = (outputLimits) =>
    ensemble("e")
      .agent("a", { model: { ...model, outputLimits } })
      .plan("q");
  expect(await planFor({ model: 128_000 })).toMatchObject({ firstTry: { costUsd: 128_000 }, assumptions: [] });
  expect((await planFor(undefined)).assumptions).toEqual([expect.stringContaining("32,768 tokens")]);
});

it("says so when a prompt function cannot be tried", async () => {
  const model = { provider: "p", id: "m", stream() {} };
  const prompt = ({ input }) => JSON.parse(input).text;
  const { assumptions } = await ensemble("e").agent("a", { model, maxTokens: 1, prompt }).plan('{"text":"q"}');
  expect(assumptions).toEqual([expect.stringContaining("could not be tried")]);
});
