import { readFileSync, writeFileSync } from "node:fs";
import { mapTable } from "@orchestra/runtime";
import { modelServer } from "./model-server.ts";
import { projectWith } from "./project.ts";

/** What each call to the server costs: 18 tokens at $0.001. */
export const CALL_COST = 0.018;

export const TRIAGE = "agents: [{ name: label, model_profile: paid }]";

export const REFUSED = { status: 400, body: '{"error":"no"}' };

export const tableOf = (bodies) => `id,input\n${bodies.map((body, at) => `${at + 1},${body}\n`).join("")}`;

export const tickets = (count, from = 0) => Array.from({ length: count }, (_, at) => `ticket-${from + at}`);

export const configFor = (url) => `model_profiles:
  paid: { provider: ollama, model: tiny, base_url: "${url}", max_tokens: 10, cost_per_token: 0.001 }
  other: { provider: ollama, model: big, base_url: "${url}", max_tokens: 10, cost_per_token: 0.001 }
providers: { ollama: { max_concurrent: 4 } }
`;

/** A project whose ensemble `triage` is mapped over `rows.csv`. By default its model answers in capitals. */
export async function mapProject(yaml, files, answer = ({ user }) => user.toUpperCase()) {
  const server = await modelServer(answer);
  const project = projectWith({
    ".orchestra/config.yaml": configFor(server.url),
    ".orchestra/ensembles/triage.yaml": yaml,
    ...files,
  });
  const read = (name) => readFileSync(project.path(name), "utf8");
  const start = (request = {}, controls = {}) =>
    mapTable(project.open(), { ensemble: "triage", rows: "rows.csv", output: "out.jsonl", ...request }, controls);
  return {
    ...project,
    server,
    read,
    start,
    write: (name, content) => writeFileSync(project.path(name), content),
    /** The finished run, with the rows that it wrote and what the server was asked meanwhile. */
    async map(request = {}, controls = {}) {
      const before = server.requests.length;
      const finished = await (await start(request, controls)).finished;
      const rows = request.output ? [] : read("out.jsonl").trimEnd().split("\n").map(JSON.parse);
      return { ...finished, rows, asked: server.requests.slice(before).map(({ user }) => user) };
    },
  };
}
