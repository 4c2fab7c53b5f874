import { invoke, loadCouncil, loadEnsemble, openProject, openResumable, resume } from "@orchestra/runtime";
import { serveChat, serveStudio } from "@orchestra/server";
import { onTestFinished, vi } from "vitest";
import { connected } from "../../../mcp/test/support/client.ts";
import { overStreams } from "../../../mcp/test/support/server.ts";

// A driver takes a sandbox and its `env`, and gives its operations. Each says what the surface told its user:
// `{ status: "refused", message }`, or `{ status, id, needs, missing, answer }`. An evaluation's answer is its score.

const refused = (message) => ({ status: "refused", message });

const scoreOf = (evaluation) => evaluation && `${evaluation.systems[0].correct} of ${evaluation.systems[0].total}`;

/** The part that a run's record, the command's JSON and an MCP report have in common. */
const toldBy = ({ needs = [], missing = [], results, final_agents }, evaluation) => ({
  needs: needs.map(({ type }) => type),
  missing,
  answer: scoreOf(evaluation) ?? results[final_agents[0]].response,
});

export const projectIn = ({ root, env }) => openProject({ cwd: root, env });

function library(box) {
  const project = projectIn(box);
  const told = ({ id, outcome, record, evaluation }) => ({ status: outcome.status, id, ...toldBy(record, evaluation) });
  const attempt = (start) => start().then(told, ({ message }) => refused(message));
  return {
    invoke: ({ ensemble, ...options }) =>
      attempt(async () => invoke(project, await loadEnsemble(project, ensemble), options).finished),
    council: (request) => attempt(async () => invoke(project, await loadCouncil(project, request)).finished),
    resume: ({ id, ...options }) =>
      attempt(async () => resume(project, await openResumable(project, id), options).finished),
  };
}

function cli(box) {
  const STATUSES = ["whole", "failed", "refused", "stopped", "partial"];
  async function run(words, { maxCost, answers = {} } = {}) {
    const cap = maxCost === undefined ? [] : ["--max-cost", `${maxCost}`];
    const given = Object.entries(answers).flatMap((pair) => ["--answer", pair.join("=")]);
    const { status, stderr, json } = await box.run([...words, ...cap, ...given, "--output-format", "json"], box);
    if (STATUSES[status] === "refused") return refused(stderr);
    const printed = json();
    const whole = { needs: [], missing: [], answer: printed.systems ? scoreOf(printed) : printed.final_result };
    return { status: STATUSES[status], id: printed.run_id, ...(printed.final_agents ? toldBy(printed) : whole) };
  }
  return {
    invoke: ({ ensemble, input, ...options }) => run(["invoke", ensemble, input], options),
    council: ({ prompt, members }) => run(["council", "--user-message", prompt, "--models", members.join()]),
    resume: ({ id, ...options }) => run(["resume", id], options),
  };
}

async function mcp(box) {
  const { raw } = await connected(overStreams(box, { env: box.env }));
  async function call(tool, args) {
    const { isError, content, structuredContent: report } = await raw(tool, args);
    if (isError) return refused(content[0].text);
    return { status: report.outcome, id: report.run_id, ...toldBy(report, report.evaluation) };
  }
  return {
    invoke: ({ ensemble, input, maxCost }) =>
      call("invoke", { ensemble_name: ensemble, input_data: input, max_cost: maxCost }),
    council: ({ prompt, members }) => call("run_council", { prompt, models: members }),
    resume: ({ id, maxCost, answers }) => call("resume_run", { run_id: id, max_cost: maxCost, answers }),
  };
}

async function listening(serve, box, options) {
  const { url, close } = await serve({ port: 0, openProject: () => projectIn(box), ...options });
  onTestFinished(close);
  return async (route, body) => {
    const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(url + route, body && post);
    return { code: response.status, ...(await response.json()) };
  };
}

async function studio(box) {
  box.write({ "~/page/studio.js": "", "~/page/studio.css": "" });
  const send = await listening(serveStudio, box, { pageFolder: box.path("~/page") });

  /** A run of the studio's does not stop at a question, but waits there. */
  async function follow({ id, error }, isAnswered = false) {
    if (error) return refused(error.message);
    const { records, ending } = await vi.waitUntil(async () => {
      const page = await send(`/internal/run?${new URLSearchParams({ id })}`);
      return (page.ending || (!isAnswered && page.records.some(({ type }) => type === "question"))) && page;
    }, 30_000);
    if (!ending) return { status: "stopped", id, needs: ["answer"], missing: [] };
    const { status } = records.at(-1);
    return {
      status: status === "success" ? "whole" : status,
      id,
      needs: ending.reasons.length > 0 ? ["budget"] : [],
      missing: ending.missing ?? [],
      answer: scoreOf(ending.evaluation) ?? records.findLast(({ type }) => type === "task-end").outcome.value,
    };
  }
  return {
    invoke: async ({ ensemble, input, maxCost }) =>
      follow(await send("/internal/runs", { ensemble, input, max_cost: maxCost })),
    async resume({ id, maxCost, answers }) {
      if (!answers) return follow(await send("/internal/run/resume", { id, max_cost: maxCost }));
      const [[agent, answer]] = Object.entries(answers);
      return follow(await send("/internal/run/answer", { id, agent, answer }), true);
    },
  };
}

/** Its cap is the server's, not the request's. */
const chat = (box) => ({
  async invoke({ ensemble, input, maxCost }) {
    const send = await listening(serveChat, box, { maxCost });
    const request = { model: ensemble, messages: [{ role: "user", content: input }] };
    const { code, error, choices, orchestra } = await send("/v1/chat/completions", request);
    const need = { 402: "budget", 422: "answer" }[code];
    if (need) return { status: "stopped", needs: [need], missing: [] };
    if (error) return refused(error.message);
    const [answer] = choices[0].message.content.split("\n");
    return { status: orchestra.outcome, needs: [], missing: orchestra.missing ?? [], answer };
  },
});

export const SURFACES = { library, cli, mcp, studio, chat };

/** The surfaces that have each operation. */
export const OFFERED_BY = {
  invoke: ["library", "cli", "mcp", "studio", "chat"],
  resume: ["library", "cli", "mcp", "studio"],
  council: ["library", "cli", "mcp"],
};
