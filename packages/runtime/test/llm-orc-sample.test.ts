import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

// `recorded/` holds what llm-orc 0.15.0 gave for each ensemble, and what each script was sent. Its own prompt wording is
// replaced by placeholders. Each test states where Orchestra differs on purpose; all else must be equal.
const SAMPLE = fileURLToPath(new URL("fixtures/llm-orc-sample", import.meta.url));

const FILES = Object.fromEntries(
  readdirSync(SAMPLE, { recursive: true })
    .filter((path) => path.startsWith(".llm-orc") && statSync(join(SAMPLE, path)).isFile())
    .map((path) => [path, readFileSync(join(SAMPLE, path))]),
);

/** The rules of the server that llm-orc was recorded against: a reply names the #tags that reached the model. */
function reply({ model, system, user }) {
  const tags = [...new Set(user.match(/(?<=#)[a-z]+/g))].sort();
  if (model === "ghost") return { status: 404, body: JSON.stringify({ error: "model 'ghost' not found" }) };
  if (tags.includes("boom")) return { status: 500, body: JSON.stringify({ error: "told to fail" }) };
  return `#${system.match(/ROLE=([a-z]+)/)?.[1] ?? "nobody"} on ${model} saw [${tags.join(" ")}]`;
}

async function replay(name) {
  const recorded = JSON.parse(readFileSync(join(SAMPLE, "recorded", `${name}.json`), "utf8"));
  const server = await modelServer(reply);
  const oneAttempt = { "~/.config/orchestra/config.yaml": "performance: { execution: { max_attempts: 1 } }" };
  const project = projectWith({ ...FILES, ...oneAttempt, "stdin.jsonl": "" }, { OLLAMA_HOST: server.url });
  vi.stubEnv("STDIN_LOG", project.path("stdin.jsonl"));
  onTestFinished(() => vi.unstubAllEnvs());
  const record = await project.run(name, recorded.input);
  const lines = readFileSync(project.path("stdin.jsonl"), "utf8").split("\n").filter(Boolean);
  const scripts = lines.sort().map((line) => JSON.parse(line));
  return { recorded, record, results: JSON.parse(JSON.stringify(record.results)), scripts, requests: server.requests };
}

const answered = (response) => ({ response, status: "success" });
const failure = (cause, code = "script_failed") => ({
  status: "failed",
  error: expect.stringContaining(cause),
  error_code: code,
});
const tallied = (seen) => ({ ...answered(`{"success": true, "seen": {${seen}}}`), agent_requests: [] });

/** A dependent also gets its parameters on standard input. */
function withParameters(sent) {
  const stdin = sent.stdin.replace(/\}$/, `, "parameters": ${sent.AGENT_PARAMETERS}}`);
  return { ...sent, stdin, INPUT_DATA: stdin };
}

describe("llm-orc's sample project gives the recorded results", () => {
  test.each(["panel", "ticket-note"])("%s, exactly", async (name) => {
    const { recorded, results, scripts } = await replay(name);
    expect(results).toEqual(recorded.results);
    expect(scripts).toEqual(recorded.scripts);
  });

  test("map-reduce, where each answer is labelled by its item", async () => {
    const { recorded, results, scripts } = await replay("map-reduce");
    expect(results).toEqual({
      ...recorded.results,
      merger: answered("#merger on tiny saw [apples pears plums reader]"),
    });
    expect(scripts).toEqual(recorded.scripts);
  });

  test("with-parameters, where a dependent also finds its parameters on standard input", async () => {
    const { recorded, results, scripts } = await replay("with-parameters");
    const { second } = recorded.results;
    const response = second.response.replace('"environment"', '"stdin"');
    expect(results).toEqual({ ...recorded.results, second: { ...second, response } });
    expect(scripts).toEqual([withParameters(recorded.scripts[0]), ...recorded.scripts.slice(1)]);
  });

  test("profile-override, where a profile's options are sent and the two valid agents answer", async () => {
    const { recorded, results, requests } = await replay("profile-override");
    expect(results).toEqual({
      ...recorded.results,
      "no-prompt": answered("#nobody on tiny saw [colour]"),
      "inline-model": answered("#inline on big saw [colour]"),
    });
    const { options } = requests.find(({ system }) => system.includes("ROLE=house")).body;
    expect(options).toMatchObject({ temperature: 0.7, num_predict: 500 });
  });

  test("map-partial, where dependents get the good pieces and the error names its cause", async () => {
    const { recorded, results } = await replay("map-partial");
    const { reader } = recorded.results;
    const failed = failure("told to fail", "server_error");
    const missing = ['1 of 3 instances of "reader" had no result: [1]'];
    expect(results).toEqual({
      ...recorded.results,
      "reader[1]": { response: null, ...failed },
      reader: { ...reader, missing, instances: reader.instances.with(1, { index: 1, ...failed }) },
      tally: tallied('"reader": {"status": "partial", "type": "list"}'),
      merger: { ...answered("#merger on tiny saw [apples plums reader]"), status: "partial", missing },
    });
  });

  test("script-fan-out, where the instance that crashes fails, and instances get the original input", async () => {
    const { recorded, results, scripts } = await replay("script-fan-out");
    const { squarer, "squarer[1]": crashed } = recorded.results;
    const failed = failure("not a number: three");
    expect(results).toEqual({
      ...recorded.results,
      "squarer[1]": { ...crashed, ...failed, stderr: "not a number: three" },
      squarer: {
        ...squarer,
        status: "partial",
        missing: [expect.any(String)],
        instances: squarer.instances.with(1, { index: 1, ...failed }),
      },
      tally: tallied('"squarer": {"status": "partial", "type": "list"}'),
    });
    const withOriginal = (text) => text.replace(/(base_input\\?": \\?")/, `$1${recorded.input}`);
    const expected = recorded.scripts.map((sent) => ({
      ...sent,
      stdin: withOriginal(sent.stdin),
      INPUT_DATA: withOriginal(sent.INPUT_DATA),
    }));
    expect(scripts.slice(0, -1)).toEqual(expected.slice(0, -1));
    expect(JSON.parse(scripts.at(-1).stdin).dependencies.squarer.response).toEqual(squarer.response);
  });

  test("failing-upstream, where scripts fail and keep their responses, and the orphan is skipped", async () => {
    const { recorded, results } = await replay("failing-upstream");
    const { crashes, declines, tally } = recorded.results;
    expect(results).toEqual({
      ...recorded.results,
      "no-model": { response: null, ...failure("ghost", "model_not_found") },
      crashes: { ...crashes, ...failure("disk on fire"), stderr: "disk on fire" },
      declines: { ...declines, ...failure("declined on purpose") },
      orphan: { response: null, status: "skipped", skipped_because: '"no-model" failed' },
      survivor: {
        ...answered("#survivor on tiny saw [boiler healthy]"),
        status: "partial",
        missing: ['"no-model" failed', '"declines" failed'],
      },
      tally: {
        ...tally,
        response: tally.response.replaceAll(/(crashes|declines)(": \{"status": )"success"/g, '$1$2"failed"'),
      },
    });
  });

  test("router, where children get bare values and the digest gets their answers, not their records", async () => {
    const { recorded, record, results, scripts, requests } = await replay("router");
    const nested = { "all-ideas": '["#themes", "#search"]', "each-bug[0]": "#crash", "each-bug[1]": "#leak" };
    for (const [name, data] of Object.entries(nested)) {
      const [{ metadata, ...ours }, { metadata: _, ...theirs }] = [results, recorded.results].map((each) =>
        JSON.parse(each[name].response),
      );
      expect(ours).toEqual({ ...theirs, input: { data } });
      expect(metadata).toMatchObject({ agents_used: 2, usage: { totals: { total_tokens: 18 } } });
      expect(results[name]).toMatchObject({
        status: "success",
        agent_requests: [],
        answer: ours.results.writer.response,
      });
    }
    const response = [results["each-bug[0]"].response, results["each-bug[1]"].response];
    expect(results["each-bug"]).toMatchObject({ ...recorded.results["each-bug"], response });
    for (const name of ["sorter", "idea-reader", "bug-tally"]) expect(results[name]).toEqual(recorded.results[name]);
    expect(Object.keys(results).sort()).toEqual(Object.keys(recorded.results).sort());
    expect(scripts.at(-1)).toEqual(withParameters(recorded.scripts.at(-1)));

    expect(results.digest).toEqual(answered("#digest on tiny saw [crash ideas leak writer]"));
    expect(requests.find(({ system }) => system.includes("ROLE=digest")).user).not.toMatch(/metadata|tagger/);
    expect(record.metadata.usage.totals.total_tokens).toBe(5 * 18);
  });
});
