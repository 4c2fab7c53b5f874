import { readFileSync } from "node:fs";
import { mapTable } from "@orchestra/runtime";
import { onTestFinished } from "vitest";
import { addressesOf, batchConfig, batchServer, KEYS } from "./batch-server.ts";
import { tableOf, tickets } from "./maps.ts";
import { projectWith } from "./project.ts";

export const VENDORS = ["anthropic", "openai", "gemini"];

export const oneAgent = (profile, rest = "") => `agents: [{ name: label, model_profile: ${profile}, ${rest} }]`;

/** A project whose ensemble `triage` is mapped over `rows`, with all vendors on one server. */
export async function batchProject(yaml, { rows = tickets(4), answer, files } = {}) {
  const server = await batchServer(answer);
  onTestFinished(server.stop);
  const own = {
    ".orchestra/config.yaml": batchConfig(server),
    ".orchestra/ensembles/triage.yaml": yaml,
    "rows.csv": tableOf(rows),
  };
  const project = projectWith({ ...own, ...files }, { ...KEYS, ...addressesOf(server) });
  const request = { ensemble: "triage", rows: "rows.csv", output: "out.jsonl" };
  const read = (name) => readFileSync(project.path(name), "utf8");
  async function map(controls = { batch: true }) {
    const finished = await (await mapTable(project.open(), request, controls)).finished;
    const written = read("out.jsonl").trimEnd().split("\n").map(JSON.parse);
    return { ...finished, rows: written, outputs: written.map(({ output, status }) => output ?? status) };
  }
  return { ...project, server, request, read, map, sizes: () => server.jobs.map(({ entries }) => entries.length) };
}
