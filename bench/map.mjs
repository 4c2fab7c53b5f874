// What `orchestra map` costs in CPU time, memory and disk, against a loopback server that answers at once.
//   node bench/map.mjs [--rows 100000] [--only speed|memory|kills|peers]...
// `peers` installs Bespoke Curator and DocETL from PyPI, and runs only if it is named.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CLI, duration, inRepository, inScratch, machine, measure, table, whole } from "./harness/measure.mjs";
import { answerTo, SYSTEM, startServer, ticket } from "./map/server.mjs";

const { values } = parseArgs({
  options: {
    rows: { type: "string", default: "100000" },
    only: { type: "string", multiple: true, default: ["speed", "memory", "kills"] },
  },
});
const ROWS = Number(values.rows);
const CONCURRENCY = 32;
const KILLS = 20;
const server = await startServer();

const PROJECT = {
  ".orchestra/config.yaml": {
    model_profiles: {
      small: {
        provider: "openai-compatible",
        model: "small",
        base_url: server.url,
        cost_per_token: 1e-7,
        max_tokens: 10,
      },
    },
    providers: { "openai-compatible": { max_concurrent: CONCURRENCY } },
  },
  ".orchestra/ensembles/triage.yaml": { agents: [{ name: "team", model_profile: "small", system_prompt: SYSTEM }] },
};

const LINES = { csv: (id) => `${id},${ticket(id)}\n`, jsonl: (id) => `${JSON.stringify({ id, body: ticket(id) })}\n` };

function inProject(rows, format, use) {
  return inScratch({ ...PROJECT, [`rows.${format}`]: format === "csv" ? "id,body\n" : "" }, (cwd) => {
    for (let first = 0; first < rows; first += 10_000) {
      const lines = Array.from({ length: Math.min(10_000, rows - first) }, (_, at) => LINES[format](first + at));
      appendFileSync(join(cwd, `rows.${format}`), lines.join(""));
    }
    return use(cwd, [
      process.execPath,
      CLI,
      ..."map triage --column body --rows".split(" "),
      `rows.${format}`,
      "-o",
      `out.${format}`,
    ]);
  });
}

async function counted(command, cwd, env) {
  const before = server.calls;
  return { ...(await measure(command, { cwd, env, limitSeconds: 7200 })), calls: server.calls - before };
}

const lineOf = (name, { calls, cpuMs, ms, mb }) => [
  name,
  whole(calls),
  duration(cpuMs),
  duration(ms),
  `${whole(mb)} MB`,
];
const show = (lines) => console.log(`${table(["Work", "Calls", "CPU time", "Time", "Memory"], lines)}\n`);

function checkOutput(cwd, rows) {
  const lines = readFileSync(join(cwd, "out.csv"), "utf8").trimEnd().split("\n").slice(1);
  assert.equal(lines.length, rows);
  for (const [id, line] of lines.entries())
    assert(line.startsWith(`${id},${ticket(id)},${answerTo(id)},success,`), line);
}

function bytesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const unlinked = files.filter(({ parentPath }) => !parentPath.includes("latest"));
  return unlinked.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
}

const speed = () =>
  inProject(ROWS, "csv", async (cwd, command) => {
    const bare = (how) =>
      counted(
        [process.execPath, inRepository("bench/map/bare.mjs"), server.url, `${ROWS}`, `${CONCURRENCY}`, how],
        cwd,
      );
    const [streamed, unstreamed, first] = [await bare("stream"), await bare("whole"), await counted(command, cwd)];
    checkOutput(cwd, ROWS);
    const [stored, written] = [bytesIn(join(cwd, ".orchestra/artifacts")), statSync(join(cwd, "out.csv")).size];
    const again = await counted(command, cwd);
    checkOutput(cwd, ROWS);
    show(
      Object.entries({
        "Bare loop, streamed": streamed,
        "Bare loop, not streamed": unstreamed,
        map: first,
        "map again": again,
      }).map(([name, run]) => lineOf(name, run)),
    );
    let text = 0;
    for (let id = 0; id < ROWS; id++) text += ticket(id).length + answerTo(id).length;
    const times = (a, b) => (a / b).toFixed(2);
    console.log(
      `CPU time over the bare loop's: ${times(first.cpuMs, streamed.cpuMs)} streamed, ${times(first.cpuMs, unstreamed.cpuMs)} not streamed.`,
    );
    console.log(`Again: ${times(first.ms, again.ms)} times as fast.`);
    console.log(
      `Disk over the text of inputs and answers: ${times(stored, text)}, or ${times(stored + written, text)} with the output.\n`,
    );
  });

async function memory() {
  const lines = [];
  for (const format of ["csv", "jsonl"]) {
    for (const rows of [ROWS, 10 * ROWS]) {
      lines.push(
        lineOf(
          `${whole(rows)} rows of ${format}`,
          await inProject(rows, format, (cwd, command) => counted(command, cwd)),
        ),
      );
    }
  }
  show(lines);
}

/** Most kills come after some more calls, and every fifth after a time, which may be before the first call. */
const kills = () =>
  inProject(ROWS, "csv", async (cwd, [program, ...words]) => {
    const before = server.calls;
    for (let kill = 1; kill <= KILLS; kill++) {
      const child = spawn(program, words, {
        cwd,
        env: { PATH: process.env.PATH, HOME: join(cwd, "home") },
        stdio: "ignore",
      });
      const [calls, time] = [server.calls + (Math.random() * ROWS) / KILLS, Date.now() + 1000 * Math.random()];
      const timer = setInterval(
        () => (kill % 5 ? server.calls >= calls : Date.now() >= time) && child.kill("SIGKILL"),
        1,
      );
      const [, signal] = await once(child, "exit");
      clearInterval(timer);
      assert.equal(signal, "SIGKILL");
      assert(!existsSync(join(cwd, "out.csv")));
    }
    await counted([program, ...words], cwd);
    checkOutput(cwd, ROWS);
    const repeated = server.calls - before - ROWS;
    console.log(
      `${KILLS} kills: every row once and in its place. ${repeated} calls were repeated, of at most ${KILLS * CONCURRENCY} in flight.\n`,
    );
  });

const PEERS = { curator: "bespokelabs-curator", docetl: "docetl" };

async function peers() {
  const lines = [lineOf("Orchestra", await inProject(ROWS, "csv", (cwd, command) => counted(command, cwd)))];
  const cache =
    process.env.ORCHESTRA_BENCH_DIR || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "orchestra/bench");
  for (const [name, distribution] of Object.entries(PEERS)) {
    const python = join(cache, name, "bin/python");
    if (!existsSync(python)) execFileSync("python3", ["-m", "venv", join(cache, name)]);
    execFileSync(python, ["-m", "pip", "install", "-q", distribution], { stdio: ["ignore", 2, 2] });
    const version = execFileSync(python, ["-c", `import importlib.metadata as m; print(m.version("${distribution}"))`]);
    const packages = execFileSync(python, ["-c", "import sysconfig; print(sysconfig.get_path('purelib'), end='')"]);
    // Neither may send telemetry, or fetch prices or tokenizers: LiteLLM comes with both.
    const env = {
      TIKTOKEN_CACHE_DIR: join(`${packages}`, "litellm/litellm_core_utils/tokenizers"),
      OPENAI_API_KEY: "none",
      TELEMETRY_ENABLED: "false",
      LITELLM_LOCAL_MODEL_COST_MAP: "True",
      HF_HUB_OFFLINE: "1",
    };
    const command = [python, inRepository(`bench/map/with-${name}.py`), server.url, `${CONCURRENCY}`, SYSTEM];
    lines.push(
      lineOf(`${distribution} ${version}`.trim(), await inProject(ROWS, "csv", (cwd) => counted(command, cwd, env))),
    );
  }
  show(lines);
}

console.log(`${whole(ROWS)} rows, ${CONCURRENCY} calls at once. Node ${process.version}, ${machine()}\n`);
try {
  for (const part of values.only) await { speed, memory, kills, peers }[part]();
} finally {
  server.close();
}
