import fc from "fast-check";
import { expect, it } from "vitest";
import { Ledger } from "../src/workflow/ledger.ts";

const tokens = (count) => ({ costUsd: 0, tokens: count });

const EVENT = fc.record({
  batch: fc.constantFrom("a", "b", "c", "d"),
  does: fc.constantFrom("claim", "claim", "claim twice", "die", "end"),
  amount: fc.integer({ min: 1, max: 60 }),
  share: fc.integer({ min: 0, max: 100 }),
});

it("lets no order of calls, repeated claims and lost workers pass the cap", () => {
  const property = fc.property(fc.array(EVENT, { maxLength: 80, size: "max" }), (events) => {
    const ledger = new Ledger({ run: "run", caps: { maxTokensTotal: 200 }, spent: tokens(10) });
    const attempts = new Map();
    let billed = 10;
    const end = (batch) => {
      const { attempt, charged } = attempts.get(batch);
      ledger.close(batch, { attempt, charged: tokens(charged) });
      attempts.delete(batch);
    };
    for (const { batch, does, amount, share } of events) {
      if (!attempts.has(batch)) ledger.open(batch, batch);
      const state = attempts.get(batch) ?? { attempt: 1, charged: 0 };
      attempts.set(batch, does === "die" ? { attempt: state.attempt + 1, charged: 0 } : state);
      if (does === "end") end(batch);
      if (!does.startsWith("claim")) continue;
      const claim = { batch, attempt: state.attempt, charged: tokens(state.charged), amount: tokens(amount) };
      if (does === "claim twice") ledger.reserve(claim);
      if (ledger.reserve(claim).type !== "granted") continue;
      const used = Math.floor((amount * share) / 100);
      state.charged += used;
      billed += used;
    }
    for (const batch of [...attempts.keys()]) end(batch);
    expect(ledger.totals().spent.tokens).toBeLessThanOrEqual(200);
    if (events.some(({ does }) => does === "die")) expect(ledger.totals().spent.tokens).toBeGreaterThanOrEqual(billed);
    else expect(ledger.totals().spent.tokens).toBe(billed);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it("grants nothing to a worker that was given up for dead", () => {
  const ledger = new Ledger({ run: "run", caps: { maxCost: 1 }, spent: tokens(0) });
  const claim = (attempt, costUsd) =>
    ledger.reserve({ batch: "a", attempt, charged: tokens(0), amount: { costUsd, tokens: 1 } }).type;
  ledger.open("a", "a");
  expect([claim(1, 0.4), claim(2, 0.4), claim(1, 0.1), claim(3, 0.4)]).toEqual([
    "granted",
    "granted",
    "wait",
    "refused",
  ]);
});

it("hands a nested ensemble's spending to the next history, while that ensemble is open", () => {
  const launch = { run: "run", caps: {}, spent: tokens(0) };
  const claim = (ledger, path) => {
    ledger.open(path, `${path}/a`);
    const nested = [{ path, caps: { maxTokensTotal: 100 }, spent: tokens(10) }];
    return ledger.reserve({ batch: path, attempt: 1, charged: tokens(0), amount: tokens(60), nested });
  };
  const first = new Ledger(launch);
  for (const path of ["open", "ended"]) {
    expect(claim(first, path).type).toBe("granted");
    first.close(path, { attempt: 1, charged: tokens(40) });
  }
  first.keepOnly(["open"]);
  expect(first.totals()).toEqual({ spent: tokens(80), nested: [["open", tokens(50)]] });
  const refusal = { type: "refused", limit: "maxTokensTotal", path: "open" };
  expect(claim(new Ledger({ ...launch, ...first.totals() }), "open")).toEqual(refusal);
});
