// Replays recorded answers to GSM8K through the built command: node bench/gsm8k.mjs RECORDED.jsonl
// Each line is {"input", "expected", "replies": {MODEL: TEXT}}. It exits with 1 unless every count is reproduced.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { json } from "node:stream/consumers";
import { runEval } from "./run-eval.mjs";

const [MIXTRAL, VERIFIED, WEAK, LARGE] = ["mixtral-8x7b", "gpt3-175b-verified", "gpt3-6b-verified", "large"];
const LARGE_MODEL = "gpt-4-1106";

const ENSEMBLES = {
  cascade: { cascade: [{ model_profiles: [MIXTRAL, VERIFIED], accept: "agree" }, { model_profiles: [LARGE] }] },
  "small-vote": { vote: { model_profiles: [MIXTRAL, VERIFIED, WEAK] } },
};

const CORRECT = { cascade: 1174, [MIXTRAL]: 839, [VERIFIED]: 742, [WEAK]: 515, [LARGE]: 1171 };
const ESCALATIONS = 737;

if (!process.argv[2]) {
  console.error("Give the path of the recorded answers: node bench/gsm8k.mjs RECORDED.jsonl");
  process.exit(2);
}
const data = resolve(process.argv[2]);
const problems = readFileSync(data, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const replies = new Map(problems.map((problem) => [problem.input, problem.replies]));

let largeCalls = 0;
const server = createServer(async (request, response) => {
  const { model, messages } = await json(request);
  const content = replies.get(messages.at(-1).content)?.[model];
  if (content === undefined) return response.writeHead(400).end("No answer was recorded for this message.");
  if (model === LARGE_MODEL) largeCalls++;
  const choices = [{ index: 0, delta: { role: "assistant", content }, finish_reason: "stop" }];
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(`data: ${JSON.stringify({ choices })}\n\ndata: [DONE]\n\n`);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

const base_url = `http://127.0.0.1:${server.address().port}/v1`;
const profiles = [MIXTRAL, VERIFIED, WEAK, LARGE].map((name) => [
  name,
  { provider: "openai-compatible", model: name === LARGE ? LARGE_MODEL : name, base_url },
]);
const files = { "config.yaml": { model_profiles: Object.fromEntries(profiles) } };
for (const [name, kind] of Object.entries(ENSEMBLES)) {
  files[`ensembles/${name}.yaml`] = { name, agents: [{ name: "solver", answer: "last_number", ...kind }] };
}

const evaluate = (name) => runEval(files, [name, "--cases", data, "--score", "last_number"]);
const cascade = await evaluate("cascade");
// The server counts for itself. The large model's baseline makes one call a problem.
const escalations = largeCalls - problems.length;
const vote = await evaluate("small-vote");
server.close();

const systems = [...cascade.systems, ...vote.systems];
const counts = [
  ...Object.entries(CORRECT).map(([name, wanted]) => [
    `${name}: correct`,
    systems.find((each) => each.name === name)?.correct,
    wanted,
  ]),
  [`cascade: calls to ${LARGE}`, escalations, ESCALATIONS],
  ["cascade: calls", cascade.systems[0].calls, 2 * problems.length + ESCALATIONS],
];
for (const [what, found, wanted] of counts) {
  console.log(`${what}: ${found}${found === wanted ? "" : `, but should be ${wanted}`}`);
  if (found !== wanted) process.exitCode = 1;
}
