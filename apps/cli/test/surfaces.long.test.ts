import { existsSync, readdirSync } from "node:fs";
import { invoke, loadCouncil, loadEnsemble, loadEvaluation } from "@orchestra/runtime";
import { describe, expect, test } from "vitest";
import { ballot, dutyOf } from "../../../packages/council/test/members.ts";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";
import { OFFERED_BY, projectIn, SURFACES } from "./support/surfaces.ts";

// A call costs $0.018. It starts only if the cap has room for its `max_tokens`: $0.10 for `small`, and $10 for `large`.
const FILES = {
  ".orchestra/config.yaml": `limits: { input_mb: 0.01 }
model_profiles:
  small: { provider: ollama, model: small, cost_per_token: 0.001, max_tokens: 100 }
  large: { provider: ollama, model: large, cost_per_token: 0.001, max_tokens: 10000 }
  broken: { provider: ollama, model: broken }
  keyed: { provider: anthropic, model: claude-sonnet-5-5, cost_per_token: 0.001, max_tokens: 10000 }`,
  ".orchestra/ensembles/plain.yaml": `agents:
  - { name: draft, model_profile: small }
  - { name: last, model_profile: large, depends_on: [draft] }`,
  ".orchestra/ensembles/keyed.yaml": `default_task: Why?
agents:
  - { name: draft, model_profile: small }
  - { name: last, model_profile: keyed, depends_on: [draft] }`,
  ".orchestra/ensembles/asking.yaml": `agents:
  - { name: draft, model_profile: small }
  - { name: approve, ask: Go on?, approval: true, depends_on: [draft] }
  - { name: last, model_profile: large, depends_on: [draft, approve] }`,
  ".orchestra/ensembles/gap.yaml": `agents:
  - { name: draft, model_profile: small }
  - { name: lost, model_profile: broken }
  - { name: last, model_profile: large, depends_on: [draft, lost] }`,
  "cases.csv": "input,expected\nWhat is 6 * 7?,42\nWhat is 6 * 8?,48\n",
};

const ANSWER = "It is 42.";
const CAP = 5;

function reply({ model, user }) {
  if (model === "broken") return { status: 400, body: '{"error": "No."}' };
  return dutyOf(user) === "review" ? ballot(["Assessment A", "Assessment B"]) : ANSWER;
}

const refused = (reason) => ({ status: "refused", message: expect.stringContaining(reason) });
const stoppedFor = (need) => ({ status: "stopped", needs: [need], missing: [] });
const whole = (answer = ANSWER) => ({ status: "whole", needs: [], missing: [], answer });

/**
 * A case lists operations in order, each with what the user is told and the models that are called. It may start
 * from a `stopped` run: one that the library left at the cap, with every key at hand.
 */
const CASES = {
  "a whole answer": {
    invoke: { with: { ensemble: "plain" }, told: whole(), calls: ["large", "small"] },
  },
  "a missing key": {
    invoke: { with: { ensemble: "keyed" }, told: refused("ANTHROPIC_API_KEY"), calls: [] },
  },
  "a key that is missing on resume": {
    stopped: (project) => loadEnsemble(project, "keyed"),
    resume: { with: { maxCost: 50 }, told: refused("ANTHROPIC_API_KEY"), calls: [] },
  },
  "too large an input": {
    invoke: { with: { ensemble: "plain", input: "x".repeat(20_000) }, told: refused("limits.input_mb"), calls: [] },
  },
  "a council with a missing key": {
    council: { with: { prompt: "Why?", members: ["small", "keyed"] }, told: refused("ANTHROPIC_API_KEY"), calls: [] },
  },
  "too large a question for a council": {
    council: {
      with: { prompt: "x".repeat(20_000), members: ["small", "large"] },
      told: refused("limits.input_mb"),
      calls: [],
    },
  },
  "a cap, and a resume with a higher one": {
    invoke: { with: { ensemble: "plain", maxCost: CAP }, told: stoppedFor("budget"), calls: ["small"] },
    resume: { with: { maxCost: 50 }, told: whole(), calls: ["large"] },
  },
  "a question, and its answer": {
    invoke: { with: { ensemble: "asking" }, told: stoppedFor("answer"), calls: ["small"] },
    resume: { with: { answers: { approve: "yes" } }, told: whole(), calls: ["large"] },
  },
  "a partial result": {
    invoke: {
      with: { ensemble: "gap" },
      told: { status: "partial", needs: [], missing: [expect.stringContaining("lost")], answer: ANSWER },
      calls: ["broken", "large", "small"],
    },
  },
  "a resume of a council": {
    stopped: (project) =>
      loadCouncil(project, { prompt: "Why?", members: ["small", "small"], chairman: "large", output: "text" }),
    resume: { with: { maxCost: 50 }, told: whole(), calls: ["large"] },
  },
  "a resume of an evaluation": {
    stopped: (project) =>
      loadEvaluation(project, { ensemble: "plain", cases: "cases.csv", score: "last_number", baselines: false }),
    resume: { with: { maxCost: 50 }, told: whole("1 of 2"), calls: ["large", "large"] },
  },
};

async function stoppedRun(box, load) {
  const project = projectIn({ ...box, env: { ...box.env, ANTHROPIC_API_KEY: "dummy-key" } });
  const ensemble = await load(project);
  const { id, outcome } = await invoke(project, ensemble, { maxCost: CAP }).finished;
  expect(outcome.status).toBe("stopped");
  return id;
}

function storedRuns({ path }) {
  const folder = path(".orchestra/artifacts");
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return files.filter((file) => /\d\/run\.json$/.test(file)).length;
}

describe.each(Object.entries(CASES))("%s", (_name, { stopped, ...steps }) => {
  test.each(OFFERED_BY[Object.keys(steps)[0]])("through the %s", async (surface) => {
    const { url, requests } = await modelServer(reply);
    const box = sandbox(FILES);
    box.env = { HOME: box.home, OLLAMA_HOST: url, ANTHROPIC_BASE_URL: url, ORCHESTRA_KEYCHAIN: "off" };
    const driver = await SURFACES[surface](box);
    let id = stopped && (await stoppedRun(box, stopped));

    for (const [operation, step] of Object.entries(steps).filter(([name]) => OFFERED_BY[name].includes(surface))) {
      const [callsBefore, runsBefore] = [requests.length, storedRuns(box)];
      const told = await driver[operation]({
        ...{ invoke: { input: "Why?" }, resume: { id } }[operation],
        ...step.with,
      });
      expect(told, operation).toMatchObject(step.told);
      const calls = requests.slice(callsBefore).map(({ model }) => model);
      expect(calls.sort(), operation).toEqual(step.calls);
      if (told.status === "refused") expect(storedRuns(box)).toBe(runsBefore);
      id = told.id;
    }
  });
});
