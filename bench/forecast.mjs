// How near a plan comes to the bill, on real answers' lengths: node bench/forecast.mjs FOLDER [TRIALS]
// FOLDER has NAME.jsonl, with lines of {"input", "replies": {MODEL: {"answer", "in", "out"}}}, and NAME.models.json,
// with each model's input_per_million and output_per_million. Each trial shuffles a set, maps its first rows on models
// that replay those replies, plans the rest, and compares that with what the rest's replies cost.
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensemble } from "../packages/core/dist/index.js";
import { openProject } from "../packages/project/dist/index.js";
import { mapTable, planMap } from "../packages/runtime/dist/index.js";

const [folder, trials = 6] = process.argv.slice(2);
if (!folder) {
  console.error("Give the folder of the recorded answers: node bench/forecast.mjs FOLDER [TRIALS]");
  process.exit(2);
}
const ROWS = 300;
const SAMPLES = [0, 20, 100];

function replaying(id, prices, cases) {
  const replies = new Map(cases.map((each) => [each.input, each.replies[id]]));
  const price = ({ inputTokens, outputTokens }) =>
    (inputTokens * prices.input_per_million + outputTokens * prices.output_per_million) / 1e6;
  const tokensOf = (input) => ({ inputTokens: replies.get(input).in, outputTokens: replies.get(input).out });
  const answerTo = (input) => createHash("sha1").update(replies.get(input).answer).digest("hex");
  async function* stream({ messages }) {
    const input = messages[0].parts[0].text;
    yield { type: "text", delta: answerTo(input) };
    yield { type: "usage", ...tokensOf(input) };
    yield { type: "finish", reason: "stop" };
  }
  return { model: { provider: "recorded", id, price, stream }, answerTo, costOf: (input) => price(tokensOf(input)) };
}

/** Each gives an ensemble and what it costs on one input. `models` are in order of price. */
const SHAPES = {
  "One model": (models, trial) => {
    const { model, costOf } = models[trial % models.length];
    return { built: ensemble("e").agent("a", { model }), costOf };
  },
  "A vote of three": (models, trial) => {
    const three = [0, 1, 2].map((step) => models[(trial + step) % models.length]);
    const built = ensemble("e").vote("a", { models: three.map(({ model }) => model) });
    return { built, costOf: (input) => three.reduce((sum, each) => sum + each.costOf(input), 0) };
  },
  "A cascade": (models, trial) => {
    const [a, b, large] = [models[trial % 3], models[(trial + 1) % 3], models.at(-1 - (trial % 2))];
    const built = ensemble("e").cascade("a", { tiers: [{ models: [a.model, b.model] }, { models: [large.model] }] });
    const escalation = (input) => (a.answerTo(input) === b.answerTo(input) ? 0 : large.costOf(input));
    return { built, costOf: (input) => a.costOf(input) + b.costOf(input) + escalation(input) };
  },
};

async function* plansOf({ built, costOf }, inputs) {
  const cwd = mkdtempSync(join(tmpdir(), "forecast-"));
  mkdirSync(join(cwd, ".orchestra"));
  writeFileSync(join(cwd, "rows.jsonl"), inputs.map((input) => `${JSON.stringify({ input })}\n`).join(""));
  const project = openProject({ cwd, env: { HOME: cwd } });
  const request = { ensemble: built, rows: "rows.jsonl", output: "out.jsonl" };
  for (const limit of SAMPLES) {
    if (limit > 0) await (await mapTable(project, { ...request, limit })).finished;
    const { likely } = await planMap(project, request);
    const bill = inputs.slice(limit).reduce((sum, input) => sum + costOf(input), 0);
    yield {
      limit,
      error: Math.abs(likely.cost_usd / bill - 1),
      isInRange: bill >= likely.low_usd && bill <= likely.high_usd,
    };
  }
  rmSync(cwd, { recursive: true });
}

const results = [];
for (const file of readdirSync(folder).filter((name) => name.endsWith(".jsonl"))) {
  const cases = readFileSync(join(folder, file), "utf8").trim().split("\n").map(JSON.parse);
  const prices = Object.entries(JSON.parse(readFileSync(join(folder, file.replace(/jsonl$/, "models.json")), "utf8")));
  const models = prices
    .sort(([, a], [, b]) => a.output_per_million - b.output_per_million)
    .map(([id, price]) => replaying(id, price, cases));
  for (let trial = 0; trial < Number(trials); trial++) {
    const ranked = cases.map(({ input }) => [createHash("sha1").update(`${trial} ${input}`).digest("hex"), input]);
    const inputs = ranked
      .sort()
      .slice(0, ROWS)
      .map(([, input]) => input);
    for (const [shape, build] of Object.entries(SHAPES)) {
      for await (const result of plansOf(build(models, trial), inputs)) results.push({ shape, ...result });
    }
  }
}

const percent = (share) => `${Math.round(100 * share)}%`;
console.log(
  "| Ensemble | Rows run first | Median error | Within 25% | Bill in the range |\n| --- | --: | --: | --: | --: |",
);
for (const shape of Object.keys(SHAPES)) {
  for (const limit of SAMPLES) {
    const own = results
      .filter((each) => each.shape === shape && each.limit === limit)
      .sort((a, b) => a.error - b.error);
    const shareOf = (test) => percent(own.filter(test).length / own.length);
    const figures = [
      percent(own[own.length >> 1].error),
      shareOf(({ error }) => error <= 0.25),
      shareOf(({ isInRange }) => isInRange),
    ];
    console.log(`| ${shape} | ${limit} | ${figures.join(" | ")} |`);
  }
}
