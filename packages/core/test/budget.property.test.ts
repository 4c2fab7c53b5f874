import { ensemble, memoryJournal, OrchestraError, sharedBudget } from "@orchestra/core";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const prices = fc.record({ input: fc.nat(5), output: fc.nat(20) });

const graphs = (depth) =>
  fc.array(
    fc.record({
      after: fc.uniqueArray(fc.nat(4), { maxLength: 2 }),
      fanOut: fc.boolean(),
      json: fc.boolean(),
      maxTokens: fc.option(fc.integer({ min: 20, max: 300 }), { nil: undefined }),
      prices: fc.array(prices, { minLength: 1, maxLength: 2 }),
      child: depth > 0 ? fc.option(graphs(depth - 1), { freq: 2 }) : fc.constant(null),
    }),
    { minLength: 1, maxLength: depth > 0 ? 5 : 2 },
  );

const scenarios = fc.record({
  graph: graphs(1),
  calls: fc.array(
    fc.record({
      latency: fc.nat(50),
      share: fc.constantFrom(0.1, 0.5, 1),
      fate: fc.constantFrom(
        "ok",
        "ok",
        "ok",
        "ok",
        "unfit",
        "busy",
        "limited",
        "gone",
        "cut",
        "half",
        "hang",
        "long",
        "uncounted",
      ),
    }),
    { minLength: 5 },
  ),
  maxCost: fc.integer({ min: 0, max: 100 }).map((cents) => cents / 1000),
  maxTokensTotal: fc.option(fc.nat(20_000), { nil: undefined, freq: 2 }),
  maxConcurrent: fc.constantFrom(1, 3, Number.POSITIVE_INFINITY),
});

const TURNED_AWAY = { busy: "server_error", limited: "rate_limited", gone: "model_not_found" };

/** A vendor that keeps its own books, and bills in full for what it was cut off from reporting. */
function vendor(calls) {
  const bill = { cost: 0, tokens: 0, calls: 0 };
  const modelAt = ({ input, output }) => {
    const price = ({ inputTokens, outputTokens }) => (inputTokens * input + outputTokens * output) / 1e6;
    return {
      provider: "vendor",
      id: `${input}-${output}`,
      price,
      async *stream({ messages, maxTokens = 400 }) {
        const { latency, share, fate } = calls[bill.calls++ % calls.length];
        if (fate in TURNED_AWAY) throw new OrchestraError(TURNED_AWAY[fate], fate, { retryable: fate !== "gone" });
        const sent = messages.flatMap(({ parts }) => parts).reduce((sum, { text }) => sum + text.length, 0);
        const outputTokens =
          fate === "long"
            ? maxTokens
            : Math.ceil((fate === "uncounted" ? Math.min(maxTokens, 400) : maxTokens) * share);
        const used = { inputTokens: Math.ceil(sent * share), outputTokens };
        bill.cost += price(used);
        bill.tokens += used.inputTokens + used.outputTokens;
        await new Promise((resolve) => fate !== "hang" && setTimeout(resolve, latency));
        if (fate === "half") yield { type: "usage", ...used, outputTokens: 1 };
        yield { type: "text", delta: fate === "unfit" ? "words" : "[[1],[2],[3]]" };
        if (fate === "cut" || fate === "half") return;
        yield { type: "usage", ...(fate === "uncounted" ? { inputTokens: 0, outputTokens: 0 } : used) };
        yield { type: "finish", reason: fate === "long" ? "length" : "stop" };
      },
    };
  };
  return { bill, modelAt };
}

function build(agents, modelAt) {
  return agents.reduce((built, { after, fanOut, json, maxTokens, prices, child }, index) => {
    const dependsOn = after.filter((other) => other < index).map((other) => `a${other}`);
    const links = { dependsOn, fanOut: fanOut && dependsOn.length > 0, maxItems: 3 };
    if (child) return built.ensemble(`a${index}`, build(child, modelAt), links);
    const [model, ...fallback] = prices.map(modelAt);
    return built.agent(`a${index}`, { ...links, model, fallback, maxTokens, output: json ? "json" : undefined });
  }, ensemble("random"));
}

async function ended(run) {
  await vi.runAllTimersAsync();
  return run.result;
}

const LIMITS = { defaultMaxTokens: 400, timeoutMs: 100 };

test("no graph, price or failure takes the vendor's bill past the cap, however often the run is resumed", async () => {
  const statuses = new Set();
  const property = fc.asyncProperty(scenarios, async ({ graph, calls, ...caps }) => {
    const { bill, modelAt } = vendor(calls);
    const options = { timeoutMs: 100, ...caps, journal: memoryJournal() };
    for (let runs = 0; runs < 3; runs++) statuses.add((await ended(build(graph, modelAt).run("q", options))).status);
    expect(bill.cost).toBeLessThanOrEqual(caps.maxCost + 1e-9);
    expect(bill.tokens).toBeLessThanOrEqual(caps.maxTokensTotal ?? Number.POSITIVE_INFINITY);
  });
  await fc.assert(property, { seed: 11, numRuns: 200 });
  expect([...statuses]).toEqual(expect.arrayContaining(["stopped", "success", "partial"]));
});

test("nor do runs that share a budget, whatever caps they have of their own", async () => {
  const property = fc.asyncProperty(scenarios, async ({ graph, calls, maxConcurrent, ...caps }) => {
    const { bill, modelAt } = vendor(calls);
    const options = { timeoutMs: 100, maxConcurrent, budget: sharedBudget(caps) };
    const own = [undefined, caps.maxCost / 3, 2 * caps.maxCost];
    await Promise.all(own.map((maxCost) => ended(build(graph, modelAt).run("q", { ...options, maxCost }))));
    expect(bill.cost).toBeLessThanOrEqual(caps.maxCost + 1e-9);
    expect(bill.tokens).toBeLessThanOrEqual(caps.maxTokensTotal ?? Number.POSITIVE_INFINITY);
  });
  await fc.assert(property, { seed: 13, numRuns: 100 });
});

test("no run makes more calls, or is billed more, than its plan's worst case", async () => {
  const property = fc.asyncProperty(scenarios, async ({ graph, calls }) => {
    const { bill, modelAt } = vendor(calls);
    const { worstCase } = await build(graph, modelAt).plan("q", LIMITS);
    await ended(build(graph, modelAt).run("q", LIMITS));
    expect(bill.calls).toBeLessThanOrEqual(worstCase.calls);
    expect(bill.cost).toBeLessThanOrEqual(worstCase.costUsd + 1e-9);
  });
  await fc.assert(property, { seed: 12, numRuns: 200 });
});
