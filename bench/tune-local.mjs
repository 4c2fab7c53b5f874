// Tunes on three real models in the process, where cost is time: node bench/tune-local.mjs [CASES] [FLAG...]
// The flags go to `orchestra tune`. The first run downloads and converts 4.4 GB.
import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { join } from "node:path";
import { inScratchProject, jsonLines } from "./harness/scratch-project.mjs";

const [count = "150", ...flags] = process.argv.slice(2);

/** Sums, differences and products of two small numbers, in an order that is random and always the same. */
function questions() {
  const pairs = (most) => Array.from({ length: most ** 2 }, (_, at) => [2 + (at % most), 2 + Math.floor(at / most)]);
  const all = [
    ...pairs(20).map(([a, b]) => ({ input: `${a} + ${b}`, expected: a + b })),
    ...pairs(14).map(([a, b]) => ({ input: `${a + b} - ${b}`, expected: a })),
    ...pairs(14).map(([a, b]) => ({ input: `${a} * ${b}`, expected: a * b })),
  ];
  const place = ({ input }) => createHash("sha256").update(input).digest("hex");
  return all.sort((a, b) => place(a).localeCompare(place(b)));
}

const SIZES = ["135M", "360M", "1.7B"];
const profiles = SIZES.map((size) => [
  `smol-${size.toLowerCase()}`,
  { provider: "local", model: `HuggingFaceTB/SmolLM2-${size}-Instruct`, options: { context_size: 512, seed: 1 } },
]);

const SUMS = `agents:
  - name: answer
    model_profile: smol-1.7b
    prompt: What is \${input}?
    temperature: 0
    max_tokens: 24
`;

const files = {
  "config.yaml": { model_profiles: Object.fromEntries(profiles) },
  "ensembles/sums.yaml": SUMS,
  "cases.jsonl": jsonLines(questions().slice(0, Number(count))),
};

const { ORCHESTRA_MODEL_CACHE = join(homedir(), ".cache/orchestra/models"), HF_ENDPOINT } = process.env;
const { NODE_EXTRA_CA_CERTS } = process.env;
await inScratchProject(files, { ORCHESTRA_MODEL_CACHE, HF_ENDPOINT, NODE_EXTRA_CA_CERTS }, (orchestra) => {
  const models = profiles.map(([name]) => name).join();
  const tuning = ["--cases", ".orchestra/cases.jsonl", "--models", models, "--score", "last_number"];
  return orchestra("tune", "sums", ...tuning, ...(flags.length > 0 ? flags : ["--tolerance", "5"]));
});
