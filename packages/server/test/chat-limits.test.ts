import { describe, expect, test, vi } from "vitest";
import { chatServer, ONE, TWO, user, vendorError } from "./support/chat-server.ts";

const never = () => new Promise(() => {});
const WAIT = { timeout: 20_000 };

describe("a client that retries", () => {
  test.each([
    [429, 429],
    [500, 503],
  ])("tries again after a vendor's %i that cost nothing", async (upstream, status) => {
    let failures = 2;
    const { ask, refusal } = await chatServer({ solo: ONE }, () => (failures-- > 0 ? vendorError(upstream) : "fine"));
    expect(await refusal("solo")).toMatchObject({ status });
    expect((await ask("solo", {}, { maxRetries: 1 })).choices[0].message.content).toBe("fine");
  });

  test.each([false, true])("does not pay twice for a run that failed halfway (stream: %s)", async (stream) => {
    const { hear, refusal, requests } = await chatServer({ pair: TWO }, ({ model }) =>
      model === "big" ? vendorError(500, "on fire") : "draft",
    );
    const error = stream ? (await hear("pair")).error : await refusal("pair", {}, { maxRetries: 2 });
    expect(error).toMatchObject({ code: "server_error", message: expect.stringMatching(/final failed.*on fire/) });
    if (!stream) expect([error.status, error.headers.get("x-should-retry")]).toEqual([424, "false"]);
    expect(requests.map(({ model }) => model)).toEqual(["tiny", "big"]);
  });

  test("does not run a script twice", async () => {
    const agents = [
      { name: "act", script: "echo done" },
      { ...ONE[0], depends_on: ["act"] },
    ];
    const { refusal, records } = await chatServer({ acting: agents }, () => vendorError(500));
    expect(await refusal("acting", {}, { maxRetries: 2 })).toMatchObject({ status: 424 });
    expect(records("acting")).toHaveLength(1);
  });

  test.each([
    [vendorError(401), { status: 424, code: "authentication" }],
    [
      vendorError(400, "maximum context length is 8 tokens", "context_length_exceeded"),
      { status: 400, code: "context_length_exceeded" },
    ],
  ])("is told whose fault a lasting failure is: %#", async (reply, expected) => {
    const { refusal, requests } = await chatServer({ solo: ONE }, () => reply);
    expect(await refusal("solo", {}, { maxRetries: 2 })).toMatchObject(expected);
    expect(requests).toHaveLength(1);
  });
});

describe("a cost cap", () => {
  test("is each request's own, and stops the one that could pass it", async () => {
    const { ask, refusal, requests } = await chatServer({ solo: ONE }, undefined, { maxCost: 0.2 });
    for (let count = 0; count < 13; count++) await ask("solo");
    const error = await refusal("solo", { messages: [user("long ".repeat(999))] }, { maxRetries: 2 });
    expect(error).toMatchObject({ status: 402, code: "budget_exceeded" });
    expect(error.message).toContain(`orchestra resume ${error.headers.get("x-orchestra-run")}`);
    expect(requests).toHaveLength(13);
  });

  test("never raises an ensemble's own", async () => {
    const { refusal } = await chatServer({ frugal: { max_cost: 0.001, agents: ONE } }, undefined, { maxCost: 100 });
    expect(await refusal("frugal")).toMatchObject({ status: 402 });
  });
});

test("answers 429 past its runs and its queue, however many arrive together", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const { refusal, requests } = await chatServer({ solo: ONE }, () => held, { maxRuns: 2, maxWaiting: 1 });
  const refused = [];
  const all = Array.from({ length: 6 }, async () => refused.push(await refusal("solo")));
  await vi.waitUntil(() => refused.length === 3 && requests.length === 2, WAIT);
  expect(refused.map(({ status, headers }) => [status, headers.get("retry-after")])).toEqual(Array(3).fill([429, "2"]));
  release("done");
  await Promise.all(all);
  expect([...refused.slice(3), await refusal("solo")]).toEqual(Array(4).fill("no error"));
});

test.each([false, true])(
  "cancels the run, and frees its place, when the client leaves (stream: %s)",
  async (stream) => {
    let answer = never;
    const { ask, refusal, requests, records } = await chatServer({ pair: TWO }, () => answer(), { maxRuns: 1 });
    const leaving = new AbortController();
    const pending = refusal("pair", { stream }, { signal: leaving.signal });
    await vi.waitUntil(() => requests.length === 1, WAIT);
    if (stream) await pending;
    leaving.abort();
    await vi.waitFor(() => expect(records("pair")[0].status).toBe("cancelled"), WAIT);
    expect(requests).toHaveLength(1);
    answer = () => "fine";
    expect((await ask("pair")).choices[0].message.content).toBe("fine");
  },
);

test("saves its runs and tells their clients when it closes", async () => {
  const { refusal, requests, records, close } = await chatServer({ pair: TWO }, ({ model }) =>
    model === "big" ? never() : "draft",
  );
  const pending = refusal("pair");
  await vi.waitUntil(() => requests.length === 2, WAIT);
  await close();
  const [record] = records("pair");
  expect(record).toMatchObject({ status: "cancelled", results: { draft: { response: "draft" } } });
  expect(await pending).toMatchObject({
    status: 424,
    message: expect.stringContaining(`orchestra resume ${record.run_id}`),
  });
});
