import { describe, expect, it } from "vitest";
import { seeded, TOKENIZERS, words } from "./support/billing.ts";
import { bodies, chatty, forecastProject } from "./support/forecast.ts";

const rowOf = (user) => Number(/(\d+)-0/.exec(user)[1]);

const ENSEMBLES = {
  "a model": ["{ name: a, model_profile: small, system_prompt: Sum the ticket up for an agent. }"],
  "a model that translates": [
    "{ name: a, model_profile: small }",
    ({ user }) => words(1.2 * user.split(" ").length, seeded(user)),
  ],
  "a chain": [
    `{ name: a, model_profile: small }, { name: b, model_profile: large, depends_on: [a], prompt: "Check \${a} against \${input}." }`,
  ],
  "a cascade": [
    "{ name: a, answer: last_number, cascade: [{ model_profiles: [small, other] }, { model_profiles: [large] }] }",
    (request) => `${chatty(request)} ${request.model === "other" && rowOf(request.user) % 4 === 0 ? 1 : 2}`,
  ],
  "a fan-out": [
    "{ name: split, script: split.sh }, { name: each, model_profile: small, depends_on: [split], fan_out: true }, { name: sum, model_profile: other, depends_on: [each] }",
    chatty,
    28,
  ],
  "a council": [
    "{ name: a, output_format: text, council: { members: [small, other], chairman: large } }",
    (request) => `${chatty(request)}\n\nFINAL RANKING:\n1. Assessment A\n2. Assessment B`,
  ],
};

describe.each(Object.entries(ENSEMBLES))(
  "after 20 rows of %s, the plan is within 25% of the bill for the rest",
  (_, [agents, answer, rows = 44]) => {
    it.each([
      [1, "4 bytes a token"],
      [6, "2 bytes a token"],
      [6, "a token a word, and a hidden prompt"],
    ])("with later rows %i times as long, and %s", { timeout: 30_000 }, async (later, tokenizer) => {
      const project = await forecastProject(agents, bodies(rows, later), answer, TOKENIZERS[tokenizer]);
      const first = await project.map({ limit: 20 });
      const { likely, reused, inputs } = await project.plan();
      const bill = await project.map();

      expect([inputs, likely.measured_runs, likely.assumed_agents, reused.calls]).toEqual([rows, 20, [], first.calls]);
      expect(reused.saved_usd / first.cost).toBeCloseTo(1, 2);
      expect(Math.abs(likely.cost_usd / bill.cost - 1)).toBeLessThan(0.25);
      expect(Math.abs(likely.calls / bill.calls - 1)).toBeLessThan(0.25);
      expect(bill.cost).toSatisfy((cost) => cost > likely.low_usd && cost < likely.high_usd);
    });
  },
);
