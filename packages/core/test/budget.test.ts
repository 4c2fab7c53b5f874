import { ensemble, memoryJournal, OrchestraError } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function ended(run) {
  run.result.catch(() => {});
  await vi.runAllTimersAsync();
  return run.result;
}

/** A dollar for each token of the answer, so that a call's worst case is its `maxTokens`. */
const price = ({ outputTokens }) => outputTokens;
const using = (outputTokens) => ({ text: "ok", delayMs: 10, usage: { inputTokens: 1, outputTokens } });

const fan = (model, count, more) =>
  ensemble("fan")
    .step("pieces", () => Array.from({ length: count }, (_, index) => index))
    .agent("each", { model, dependsOn: ["pieces"], fanOut: true, maxTokens: 10, ...more });

describe("a cost cap", () => {
  test("makes calls wait for the reservations before them, and lets all through that then fit", async () => {
    const model = scriptedModel(using(1), { price });
    const { status, usage } = await ended(fan(model, 10).run("", { maxCost: 20 }));
    expect([status, usage.costUsd]).toEqual(["success", 10]);
  });

  test("stops the run when a call cannot fit, holds back what follows, and goes on under a higher cap", async () => {
    const [model, spare, journal] = [scriptedModel(using(10), { price }), scriptedModel("free"), memoryJournal()];
    const whole = fan(model, 5, { fallback: [spare] }).agent("end", { model: spare, dependsOn: ["each", "pieces"] });
    const stopped = await ended(whole.run("", { maxCost: 25, journal }));
    expect(stopped).toMatchObject({
      status: "stopped",
      usage: { costUsd: 20 },
      agents: { end: { status: "stopped" } },
    });
    expect(stopped.needs.map(({ agent }) => agent)).toEqual(["each[2]", "each[3]", "each[4]"]);
    expect(spare.requests).toEqual([]);
    expect(() => stopped.outputs.end).toThrow(expect.objectContaining({ code: "stopped" }));

    expect((await ended(whole.run("", { maxCost: 25, journal }))).usage.calls).toBe(0);
    const resumed = await ended(whole.run("", { maxCost: 50, journal }));
    expect(resumed).toMatchObject({ status: "success", usage: { costUsd: 30 }, charged: { costUsd: 50 } });
  });

  test("starts from nothing when the journal is given another input", async () => {
    const journal = memoryJournal();
    const one = ensemble("e").agent("a", { model: scriptedModel(using(10), { price }), maxTokens: 10 });
    await ended(one.run("q", { maxCost: 10, journal }));
    expect((await ended(one.run("other", { maxCost: 10, journal }))).status).toBe("success");
  });

  test("sends a token limit to a paid model that has none, and leaves a free one alone", async () => {
    const [paid, free] = [scriptedModel("a", { price }), scriptedModel("b")];
    await ended(ensemble("e").agent("a", { model: paid }).agent("b", { model: free }).run("q", { maxCost: 5000 }));
    expect([paid.requests[0].maxTokens, free.requests[0].maxTokens]).toEqual([5000, undefined]);
  });

  test.each([
    ["was cut off", "incomplete", undefined],
    ["timed out at a gateway", "server_error", 504],
  ])(
    "counts an attempt that %s at its reservation, and one that was turned away at nothing",
    async (_, code, status) => {
      const cutOff = new OrchestraError(code, "cut", { retryable: true, status });
      const busy = new OrchestraError("server_error", "busy", { retryable: true, status: 503 });
      const model = scriptedModel([busy, cutOff, using(1)], { price });
      const { charged } = await ended(ensemble("e").agent("a", { model, maxTokens: 10 }).run("q", { maxCost: 99 }));
      expect(charged.costUsd).toBe(11);
    },
  );

  test("counts a call that was in flight when the process died at its reservation", async () => {
    const [first, second] = [memoryJournal(), memoryJournal()];
    const one = ensemble("e").agent("a", { model: scriptedModel(using(1), { price }), maxTokens: 10 });
    await ended(one.run("q", { maxCost: 15, journal: first }));
    const records = first.read();
    records
      .slice(
        0,
        records.findIndex(({ type }) => type === "call-end"),
      )
      .forEach(second.append);
    const resumed = await ended(one.run("q", { maxCost: 15, journal: second }));
    expect(resumed).toMatchObject({ status: "stopped", charged: { costUsd: 10 } });
  });

  test("refuses a model with no known price before anything is spent, even a nested fallback", async () => {
    const known = scriptedModel("a", { price });
    const child = ensemble("c").agent("b", {
      model: known,
      fallback: [scriptedModel("b", { id: "odd", price: () => null })],
    });
    const whole = ensemble("e")
      .agent("a", { model: known })
      .ensemble("c", child, { dependsOn: ["a"] });
    await expect(ended(whole.run("q", { maxCost: 9999 }))).rejects.toThrow("no known price for scripted/odd");
    expect(known.requests).toEqual([]);
    expect((await ended(whole.run("q", { maxTokensTotal: 99_999 }))).status).toBe("success");
  });

  test("warns when a vendor bills more than the worst case", async () => {
    const warnings = [];
    const run = ensemble("e")
      .agent("a", { model: scriptedModel(using(50), { price }), maxTokens: 10 })
      .run("q", { maxCost: 99 });
    await ended(run.on("warning", ({ message }) => warnings.push(message)));
    expect(warnings).toEqual([expect.stringContaining("more than this call's worst case")]);
  });
});

describe("a provider's pace", () => {
  const timed = (reply, options) => {
    const [startedAt, times] = [Date.now(), []];
    const model = scriptedModel(() => reply(times.push(Date.now() - startedAt)), options);
    return { model, times };
  };

  test("spaces requests evenly, without counting the wait towards their timeout", async () => {
    const { model, times } = timed(() => "ok");
    const options = { rates: { scripted: { requestsPerMinute: 30 } }, timeoutMs: 100 };
    expect((await ended(fan(model, 4).run("", options))).status).toBe("success");
    expect(times).toEqual([0, 2000, 4000, 6000]);
  });

  test("keeps a minute's tokens under the rate, by what calls really used", async () => {
    const { model, times } = timed(() => using(999));
    await ended(fan(model, 4, { maxTokens: 1000 }).run("", { rates: { scripted: { tokensPerMinute: 2200 } } }));
    expect(times).toEqual([0, 10, 60_000, 60_010]);
  });

  test("slows for every caller after a 429, and no other provider", async () => {
    const limited = new OrchestraError("rate_limited", "slow", { retryable: true, retryAfterMs: 5000 });
    const slowed = timed((turn) => (turn === 1 ? limited : "ok"), { maxConcurrent: 1 });
    const other = timed(() => using(1), { provider: "other", maxConcurrent: 1 });
    const both = fan(slowed.model, 3).agent("others", { model: other.model, dependsOn: ["pieces"], fanOut: true });
    await ended(both.run(""));
    expect(slowed.times.slice(0, 3)).toEqual([0, 5000, 5000]);
    expect(other.times).toEqual([0, 10, 20]);
  });

  test("lets go at once on cancellation", async () => {
    const { model, times } = timed(() => "ok");
    const controller = new AbortController();
    const run = fan(model, 3).run("", { rates: { scripted: { requestsPerMinute: 1 } }, signal: controller.signal });
    setTimeout(() => controller.abort(), 1000);
    const { status, startedAt, endedAt } = await ended(run);
    expect([status, endedAt - startedAt, times]).toEqual(["cancelled", 1000, [0]]);
  });
});

describe("a plan", () => {
  const model = scriptedModel(new Error("must not be asked"), { price });

  test("gives the calls and their ceiling, at the first try and with every retry, repair and fallback", async () => {
    const plan = await ensemble("e")
      .agent("a", { model, maxTokens: 10 })
      .agent("b", { model, maxTokens: 5, output: "json", fallback: [model], dependsOn: ["a"] })
      .plan("q");
    expect(plan).toMatchObject({ firstTry: { calls: 2, costUsd: 15 }, worstCase: { calls: 21, costUsd: 120 } });
    expect(model.requests).toEqual([]);
  });

  test("gives a fan-out's cost per item, or its total under maxItems", async () => {
    expect(await fan(model, 3).plan("")).toMatchObject({
      firstTry: { calls: 0 },
      perItem: { firstTry: { costUsd: 10 } },
    });
    expect(await fan(model, 3, { maxItems: 7 }).plan("")).toMatchObject({
      firstTry: { costUsd: 70 },
      perItem: undefined,
    });
  });

  test("holds, because a fan-out past maxItems fails before any instance runs", async () => {
    const { agents, usage } = await ended(fan(model, 3, { maxItems: 2 }).run(""));
    expect([agents.each.error.code, usage.calls]).toEqual(["limit_exceeded", 0]);
  });

  test("has no cost, rather than a low one, if a price is unknown", async () => {
    const plan = await ensemble("e")
      .agent("a", { model })
      .agent("b", { model: { ...model, price: undefined } })
      .plan("q");
    expect(plan.firstTry.costUsd).toBeNull();
  });
});
