import { existsSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { CALL_COST, mapProject, REFUSED, TRIAGE, tableOf, tickets } from "./support/maps.ts";

const SCHEMA = `{ type: object, required: [team, status], properties: { team: { type: string }, status: { type: integer } } }`;

describe("the table that a map writes", () => {
  test("has every row in order with its cells as they were, however the answers arrive", async () => {
    const rows = "id,price,Body\n007,3.10,slow\n1234567890123456789,1e3,=quick\n";
    const answer = async ({ user }) => (user === "slow" ? sleep(50, "SLOW") : user);
    const { map, read } = await mapProject(TRIAGE, { "rows.csv": rows }, answer);
    const { outcome } = await map({ column: "body", output: "out.csv" });
    expect(outcome.status).toBe("whole");
    expect(read("out.csv")).toBe(
      "id,price,Body,output,status,error,cost_usd\n007,3.10,slow,SLOW,success,,0.018\n" +
        "1234567890123456789,1e3,=quick,'=quick,success,,0.018\n",
    );
  });

  test.each([
    ["a model", "model_profile: paid"],
    ["a vote", "vote: { model_profiles: [paid, other] }"],
    ["a cascade", "cascade: [{ model_profiles: [paid] }, { model_profiles: [other] }]"],
    ["a council", "council: { members: [paid], chairman: other }"],
  ])("has a column for each field of the schema of %s, and overwrites none", async (_, kind) => {
    const yaml = `agents: [{ name: label, ${kind}, output_schema: ${SCHEMA} }]`;
    const { map } = await mapProject(
      yaml,
      { "rows.csv": "team,input\nmine,a\n" },
      () => '{"team":"billing","status":2}',
    );
    const { rows } = await map();
    expect(rows).toMatchObject([{ team: "mine", orchestra_team: "billing", status: 2, orchestra_status: "success" }]);
  });

  test("has a column for each of several final agents, and one for branches of which a row takes one", async () => {
    const agents = (a, b) =>
      `agents: [{ name: a, model_profile: paid, ${a} }, { name: b, model_profile: other, ${b} }]`;
    const files = { "rows.csv": "kind,input\nx,one\ny,two\nz,three\n" };
    const both = await (
      await mapProject(agents("temperature: 0", "temperature: 0"), files, ({ model }) => model)
    ).map();
    expect(both.rows[0]).toMatchObject({ a: "tiny", b: "big" });
    const branches = agents(`when: '\${row.kind} == "x"'`, `when: '\${row.kind} == "y"'`);
    const { rows, outcome } = await (await mapProject(branches, files, ({ model }) => model)).map();
    expect(rows.map(({ output, status }) => [output, status])).toEqual([
      ["tiny", "success"],
      ["big", "success"],
      [null, "skipped"],
    ]);
    expect(rows[2].error).toMatch(/^a was skipped because .*row\.kind/);
    expect(outcome.status).toBe("whole");
  });

  test("keeps the place of a row that fails or is empty, and says where the first is", async () => {
    const files = { "rows.csv": tableOf(["a", "bad", "", "bad too", "c"]) };
    const { map } = await mapProject(TRIAGE, files, ({ user }) => (user.startsWith("bad") ? REFUSED : user));
    const { rows, outcome, map: summary } = await map();
    expect(rows.map(({ output, status }) => output ?? status)).toEqual(["a", "failed", "failed", "failed", "c"]);
    expect(rows[2].error).toContain("input is empty");
    expect([outcome.status, outcome.missing]).toEqual(["partial", ["3 of 5 rows failed"]]);
    expect(summary.failures.map(({ first, rows }) => [first, rows])).toEqual([
      ["rows.csv:3", 2],
      ["rows.csv:4", 1],
    ]);
  });

  test("marks a row whose answer lacks a part, and says why", async () => {
    const yaml = `agents:
  - { name: first, model_profile: paid }
  - { name: second, model_profile: other }
  - { name: lead, model_profile: paid, depends_on: [first, second] }`;
    const { map } = await mapProject(yaml, { "rows.csv": tableOf(["a"]) }, ({ model }) =>
      model === "big" ? REFUSED : "fine",
    );
    const { rows, outcome } = await map();
    expect(rows).toMatchObject([
      { output: "fine", status: "partial", error: expect.stringMatching(/second failed: .*no/) },
    ]);
    expect(outcome.status).toBe("partial");
  });

  test("holds only the first rows under a limit", async () => {
    const { map } = await mapProject(TRIAGE, { "rows.csv": tableOf(tickets(30)) });
    const { rows, asked, outcome } = await map({ limit: 3 });
    expect([rows.length, asked.length, outcome.status]).toEqual([3, 3, "whole"]);
  });
});

describe("a row's input", () => {
  test("is the row as JSON if no column is named or called input", async () => {
    const { map } = await mapProject(TRIAGE, { "rows.csv": "id,body\n007,a\n" });
    expect((await map()).asked).toEqual(['{"id":"007","body":"a"}']);
  });

  test("has its cells read by templates, in nested ensembles and fan-outs too, and by scripts", async () => {
    const yaml = `agents:
  - { name: list, script: list.mjs }
  - { name: each, ensemble: inner, depends_on: [list], fan_out: true }`;
    const { map } = await mapProject(yaml, {
      "rows.jsonl": '{"Customer Name":"Ada","v1.2":{"x":"deep"},"input":"a"}\n{"input":"b","v1.2":{"x":"${input}"}}\n',
      ".orchestra/ensembles/inner.yaml": `agents: [{ name: a, model_profile: paid, prompt: "\${input}|\${row.customer name}|\${row.v1.2.x}" }]`,
      ".orchestra/scripts/list.mjs": `import { json } from "node:stream/consumers";
console.log(JSON.stringify([(await json(process.stdin)).row.input]));`,
    });
    expect((await map({ rows: "rows.jsonl" })).asked.sort()).toEqual(["a|Ada|deep", "b||${input}"]);
  });

  test("may be given to invoke as JSON, to try one row", async () => {
    const { run } = await mapProject(`agents: [{ name: a, model_profile: paid, prompt: "\${row.title}" }]`, {});
    expect((await run("triage", '{"title":"x"}')).results.a.response).toBe("X");
    expect((await run("triage", "x")).results.a.error).toContain("this run has no row");
  });
});

describe("a map is refused, with nothing paid for, stored or written,", () => {
  const misspelt = `agents:\n  - name: a\n    model_profile: paid\n    prompt: "\${row.inpt}"`;
  const unpriced = `agents: [{ name: a, provider: openai, model: unheard-of }]`;
  test.each([
    ["for a template's column", misspelt, {}, /triage\.yaml:4:\d+.*no column "inpt".*did you mean "input"/s],
    ["for the input's column", TRIAGE, { column: "text" }, /no column "text"/],
    ["for an output that is the input", TRIAGE, { output: "./rows.csv" }, /would be replaced/],
    ["for an output of no known format", TRIAGE, { output: "out.txt" }, /which format/],
    ["for a missing key", unpriced, {}, /API key/],
  ])("%s", async (_, yaml, request, message) => {
    const { map, path, server, read } = await mapProject(yaml, { "rows.csv": tableOf(["a"]) });
    await expect(map(request)).rejects.toThrow(message);
    expect([server.requests, existsSync(path(".orchestra/artifacts/triage.map"))]).toEqual([[], false]);
    expect([readdirSync(path(".")).sort(), read("rows.csv")]).toEqual([[".orchestra", "rows.csv"], tableOf(["a"])]);
  });
});

describe("a map pays", () => {
  test("only for new rows, wherever they are put, and once for equal rows", async () => {
    const { map, write } = await mapProject(TRIAGE, { "rows.csv": tableOf([...tickets(20), "ticket-0"]) });
    expect((await map()).asked).toHaveLength(20);
    write("rows.csv", tableOf(["new", ...tickets(20).reverse()]));
    const { asked, rows, map: summary } = await map();
    expect([asked, rows[0].cost_usd, rows[1].cost_usd, rows[1].output]).toEqual([["new"], CALL_COST, 0, "TICKET-19"]);
    expect(summary).toMatchObject({ cost_usd: CALL_COST, reused: { calls: 20, cost_usd: 0.36 } });
  });

  test("again only for an agent that was edited, and what changes after it", async () => {
    const chain = (words) => `agents:
  - { name: first, model_profile: paid }
  - { name: second, model_profile: paid, depends_on: [first], prompt: "${words} \${first}" }`;
    const { map, write } = await mapProject(chain("check"), { "rows.csv": tableOf(["a", "b"]) });
    await map();
    write(".orchestra/ensembles/triage.yaml", chain("verify"));
    expect((await map()).asked.sort()).toEqual(["verify A", "verify B"]);
  });

  test("for each sample of a vote in each row", async () => {
    const yaml = "agents: [{ name: label, vote: { model_profiles: [paid], samples: 3 } }]";
    const { map } = await mapProject(yaml, { "rows.csv": tableOf(["a", "b", "a"]) });
    expect((await map()).asked.sort().join("")).toBe("aaabbb");
  });
});

describe("a map's pace", () => {
  test("keeps to the provider's slots, and one slow row stalls no other", async () => {
    let [open, most, answered] = [0, 0, 0];
    let release;
    const othersDone = new Promise((resolve) => (release = resolve));
    const { map } = await mapProject(TRIAGE, { "rows.csv": tableOf(tickets(100)) }, async ({ user }) => {
      most = Math.max(most, ++open);
      await (user === "ticket-0" ? othersDone : sleep(1));
      if (++answered === 99) release();
      open--;
      return user;
    });
    expect((await map()).rows.map(({ output }) => output)).toEqual(tickets(100));
    expect(most).toBeLessThanOrEqual(4);
  });

  test("stops when the first rows all fail for one reason, and gets past them when it is repeated", async () => {
    const files = { "rows.csv": tableOf([...tickets(10), ...tickets(90).map((each) => `good-${each}`)]) };
    const { map } = await mapProject(TRIAGE, files, ({ user }) => (user.startsWith("good") ? sleep(5, user) : REFUSED));
    const first = await map();
    expect(first.outcome).toMatchObject({
      status: "failed",
      reasons: [expect.stringContaining("first 10 rows all failed")],
    });
    expect([first.asked.length < 40, first.rows.length, first.rows.at(-1).status]).toEqual([true, 100, "pending"]);
    expect((await map()).map.rows).toMatchObject({ success: 90, failed: 10, pending: 0 });
  });

  test("does not stop for failures that merely come back first", async () => {
    const answer = ({ user }) => (user === "ticket-0" ? sleep(100, "slow") : REFUSED);
    const { map } = await mapProject(TRIAGE, { "rows.csv": tableOf(tickets(40)) }, answer);
    expect((await map()).map.rows).toMatchObject({ success: 1, failed: 39 });
  });
});
