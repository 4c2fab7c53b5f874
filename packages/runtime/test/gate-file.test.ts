import { BUCKETS, gateText } from "@orchestra/core/internal";
import { expect, test } from "vitest";
import { mapProject, REFUSED, tableOf } from "./support/maps.ts";
import { modelServer } from "./support/model-server.ts";
import { resumableProject } from "./support/resuming.ts";

const CONFIG = `
model_profiles:
  a: { provider: ollama, model: tiny, system_prompt: one }
  b: { provider: ollama, model: tiny, system_prompt: two }
  large: { provider: ollama, model: big, system_prompt: three }
`;
const GATE = ".orchestra/ensembles/team/e.gate.json";
const GATED = `agents:
  - name: x
    cascade:
      - model_profiles: [a, b]
        weights: [1, 2]
        accept: { gate: e.gate.json, threshold: 0.5 }
      - { model_profiles: [large], weights: [4], count_earlier: true }
`;

const zeros = Array(BUCKETS).fill(0);
const scoring = (score, more) => gateText({ format: 1, terms: [score, 0, 0, 0, 0], gain: zeros, cost: zeros, ...more });

async function served(gate, ensemble = GATED) {
  const { url, requests } = await modelServer(({ system }) => system);
  const files = { ".orchestra/config.yaml": CONFIG, ".orchestra/ensembles/team/e.yaml": ensemble };
  return {
    requests,
    ...resumableProject({ ...files, ...(gate !== undefined && { [GATE]: gate }) }, { OLLAMA_HOST: url }),
  };
}

test.each([
  ["as tune wrote it", scoring(0)],
  ["as an editor saved it", `\uFEFF${JSON.stringify(JSON.parse(scoring(0)), null, 2).replaceAll("\n", "\r\n")}`],
])("a gate is read from beside its ensemble, %s", async (_, gate) => {
  const { results } = await (await served(gate)).run("team/e", "question");
  expect(results.x).toMatchObject({ response: "two", cascade: { tier: 1 } });
});

test("a resume sees an edit to a gate, and asks only the tier that is new", async () => {
  const project = await served(scoring(0));
  await project.run("team/e", "question");
  project.edit({ [GATE]: scoring(1) });
  const record = await project.resume();
  expect(record.results.x).toMatchObject({ response: "three", cascade: { tier: 2 } });
  expect(project.requests).toHaveLength(3);
});

test.each([
  ["whole", ["a", "b"], {}],
  ["left with a failed row", ["a", "b", "bad"], {}],
  ["left with a failed row, under a cap", ["a", "b", "bad"], { maxCost: 10 }],
])("a repeated map sees an edit to a gate, after one that was %s", async (_, inputs, controls) => {
  const tiers = "[{ model_profiles: [paid], accept: { gate: g.json, threshold: 0.5 } }, { model_profiles: [other] }]";
  const gate = ".orchestra/ensembles/g.json";
  const files = { "rows.csv": tableOf(inputs), [gate]: scoring(0) };
  const project = await mapProject(`agents: [{ name: x, cascade: ${tiers} }]`, files, ({ model, user }) =>
    user === "bad" ? REFUSED : model,
  );
  const mapped = async () => {
    const { rows, asked } = await project.map({}, controls);
    return [rows.flatMap(({ output }) => output || []), asked.filter((input) => input !== "bad").length];
  };
  expect(await mapped()).toEqual([["tiny", "tiny"], 2]);
  project.write(gate, scoring(1));
  expect(await mapped()).toEqual([["big", "big"], 2]);
});

test.each([
  ["missing", undefined, /is not in this ensemble's folder/],
  ["empty", "", /it is not JSON.*run orchestra tune again/s],
  ["cut short", scoring(0).slice(0, 900), /it is not JSON/],
  ["some other JSON", "[1]", /is not a gate/],
  ["short of weights", scoring(0, { cost: [1] }), /its "cost" must be a list of 4096 numbers/],
  ["not all numbers", scoring(null), /its "terms" must be/],
  ["newer", scoring(0, { format: 2 }), /has format 2, and this release reads up to 1.*upgrade Orchestra/s],
  ["too large", " ".repeat(2 ** 21), /larger than the limit of 1 MB/],
])("a gate that is %s is a fault at the line that names it", async (_, gate, message) => {
  const faults = await (await served(gate)).faults("team/e");
  expect(faults).toMatch(/team\/e\.yaml:6:25 +the gate "e\.gate\.json"/);
  expect(faults).toMatch(message);
});

test.each([
  ["vote: { model_profiles: [a, b], weights: [1] }", "does not have one weight for each profile"],
  ["vote: { model_profiles: [a, b], weights: [1, 0] }", "write a number above 0"],
  ["cascade: [{ model_profiles: [a], count_earlier: true }]", "has no earlier replies to count"],
  ["cascade: [{ model_profiles: [a] }], fallback_model_profile: larg", 'did you mean "large"'],
  ["cascade: [{ model_profiles: [a], accept: { gate: e.gate.json } }]", "threshold"],
  [
    "cascade: [{ model_profiles: [a] }, { model_profiles: [b], count_earlier: true, accept: { judge: a } }]",
    "looks only at that tier's replies",
  ],
])("%s is a fault", async (keys, message) => {
  expect(await (await served(scoring(0), `agents: [{ name: x, ${keys} }]`)).faults("team/e")).toContain(message);
});

test("a vote takes weights", async () => {
  const e = "agents: [{ name: x, vote: { model_profiles: [a, b], weights: [1, 1.5] } }]";
  const { results } = await (await served(undefined, e)).run("team/e", "question");
  expect(results.x).toMatchObject({ response: "two", vote: { votes: 1.5, margin: 0.5 } });
});
