import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import { councilServer, refusal } from "../../../packages/council/test/council-server.ts";
import { priceServer } from "../../../packages/council/test/price-server.ts";
import { sandbox } from "./support/sandbox.ts";

const ASK = ["council", "--models", "a/b, a/bc,a/bcd", "--user-message", "Why?"];
const failingChair = ({ duty }) => (duty === "chair" ? refusal(402) : undefined);

describe("orchestra council", () => {
  it("prints llm-council's JSON for a piped question, from the default members", async () => {
    const server = await councilServer();
    const { status, json } = await sandbox({}, server.env).run(["council", "-o", "-"], { stdin: "Why?" });
    expect(status).toBe(0);
    expect(json()).toMatchObject({
      run_id: expect.stringMatching(/^council\/\d{8}-/),
      final_result: { quality: 100 },
      meta: {
        chairman_model: "anthropic/claude-sonnet-5.5",
        stage3_fallback: false,
        usage: { total: { input_tokens: 77 } },
      },
    });
    expect(json().assessments[1]).toMatchObject({
      model_name: "GPT-5.2",
      result_json: { quality: 14 },
      label: "Assessment B",
    });
    expect(json().peer_reviews[0].parsed_ranking).toEqual(["Assessment A", "Assessment C", "Assessment B"]);
  });

  it("reads files in place of inline texts, keeps flags that stand before run, and writes to a file", async () => {
    const server = await councilServer();
    const box = sandbox({ "system.txt": "\ufeffBe exact.\r\n", "user.txt": "How?\r\nSay.\r\n" }, server.env);
    const files = ["--system-prompt-file", "system.txt", "--user-message-file", "user.txt", "-o", "out.json"];
    const { status, stdout, stderr } = await box.run([
      ...ASK,
      "--max-tokens",
      "9",
      "run",
      "--chairman",
      "a/z",
      ...files,
    ]);
    expect([status, stdout]).toEqual([0, ""]);
    expect(stderr).toContain("out.json");
    expect(JSON.parse(box.read("out.json")).meta).toMatchObject({
      council_models: ["a/b", "a/bc", "a/bcd"],
      chairman_model: "a/z",
    });
    expect(server.requests[0]).toMatchObject({
      system: "Be exact.",
      user: expect.stringMatching(/^How\?\nSay\.\n\n/),
      body: { max_tokens: 9 },
    });
  });

  it("exits with 0 and a warning when degraded, or with 1 under --strict", async () => {
    const box = sandbox({}, (await councilServer(failingChair)).env);
    const [lenient, strict] = await Promise.all([box.run(ASK), box.run([...ASK, "--strict"])]);
    expect([lenient.status, strict.status]).toEqual([0, 1]);
    expect(lenient.json()).toMatchObject({
      final_result: { quality: 5 },
      meta: { degraded: true, stage3_fallback: true },
    });
    expect(lenient.stderr).toMatch(/degraded.*HTTP 402.*settings\/credits/s);
  });

  it("prints a partial result, says what is missing, and exits with 4 unless that is allowed", async () => {
    const server = await councilServer(({ model }) => (model === "a/b" ? undefined : refusal(404)));
    const box = sandbox({}, server.env);
    const runs = await Promise.all([[], ["--allow-partial"], ["--strict"]].map((flags) => box.run([...ASK, ...flags])));
    expect(runs.map(({ status }) => status)).toEqual([4, 0, 1]);
    const missing = 'only 1 of the 3 members of "council" gave a whole answer';
    for (const { json, stderr } of runs) {
      expect(json()).toMatchObject({ final_result: { quality: 100 }, meta: { partial: true, missing: [missing] } });
      expect(stderr).toContain(missing);
    }
  });

  it("exits with 1 and each cause when no member answers", async () => {
    const server = await councilServer(({ model }) => refusal(model === "a/b" ? 401 : 404));
    const { status, stdout, stderr } = await sandbox({}, server.env).run(ASK);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/No member answered.*\n- a\/b: .*401.*\n- a\/bc: .*404/);
  });

  it.each([
    [["--user-message", " "], "missing or empty"],
    [["--user-message", "Why?", "-o", "absent/out.json"], "its folder does not exist"],
    [["--user-message", "Why?", "--max-tokens", "0"], "1 or more"],
    [["--user-message-file", "a.txt", "--user-message-file", "b.txt"], "more than once"],
    [["--user-message-file", "a.txt", "run", "--user-message-file", "b.txt"], "more than once"],
    [["--user-message-file", "paper.pdf"], "PDF"],
    [["--user-message", "Why?", "--system-prompt-file", "paper.pdf"], "PDF"],
    [["--user-message", "Why?", "--attach", "paper.pdf"], "PDF"],
  ])("exits with 2 and calls nobody for %j", async (flags, message) => {
    const server = await councilServer();
    const box = sandbox({ "a.txt": "Why?", "b.txt": "How?", "paper.pdf": "%PDF-1.4\n1 0 obj\n" }, server.env);
    const { status, stderr } = await box.run(["council", ...flags]);
    expect([status, server.requests, stderr]).toEqual([2, [], expect.stringContaining(message)]);
  });

  it("refuses an ensemble's council with no input before any call", async () => {
    const server = await councilServer();
    const agent = "{ name: c, system_prompt: Be exact., council: { members: [a/b, a/c] } }";
    const box = sandbox({ ".orchestra/ensembles/e.yaml": `name: e\nagents: [${agent}]` }, server.env);
    const { status, stderr } = await box.run(["invoke", "e"], { stdin: "" });
    expect([status, server.requests, stderr]).toEqual([2, [], expect.stringContaining("empty")]);
  });

  it.each(["", " \n"])("calls nobody for the piped input %j, even with a system prompt", async (stdin) => {
    const server = await councilServer();
    const { status } = await sandbox({}, server.env).run(["council", "--system-prompt", "Be exact."], { stdin });
    expect([status, server.requests]).toEqual([2, []]);
  });

  it.each([["council"], ["council", "run"]])("takes no misspelt command for a question", async (...words) => {
    const { status, stderr } = await sandbox().run([...words, "modles"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("Give one question, in quotes")]);
  });

  it("plans seven calls with no key, and makes none", async () => {
    const { url, requests } = await councilServer();
    const { status, stdout } = await sandbox({}, { OPENROUTER_BASE_URL: url }).run(["council", "--plan"], {
      stdin: "Why?",
    });
    expect([status, requests]).toEqual([0, []]);
    expect(stdout).toMatch(/review-gpt-5\.2.*chairman.*certain: 7\b/s);
  });

  it("shows the stages on a terminal, and what went wrong above the verdict", async () => {
    const box = sandbox({}, (await councilServer(failingChair)).env);
    const screen = stripVTControlCharacters((await box.inTerminal(ASK).exited).stdout);
    expect(screen).toMatch(
      /1 Answers.*2 Reviews.*3 Synthesis.*degraded.*HTTP\s+402.*Verdict by bcd.*Mean place.*Total/s,
    );
  });
});

describe("resuming a council", () => {
  it.each([
    ["review", [...ASK, "--resume"], 4],
    ["chair", ["resume"], 1],
  ])("after a kill at the first %s, repeats no earlier stage with %j", async (stage, args, calls) => {
    let victim;
    const server = await councilServer(async ({ duty }) => {
      if (!victim || duty !== stage) return undefined;
      victim.child.kill("SIGKILL");
      return new Promise(() => {});
    });
    const box = sandbox({}, server.env);
    victim = box.start(ASK);
    await victim.exited;
    victim = undefined;
    const { status, json } = await box.run(args);
    expect([status, json().final_result]).toEqual([0, { quality: 100 }]);
    expect(json().meta.usage).toMatchObject({ total: { calls }, reused: { calls: 7 - calls } });
  });

  it("puts a new question to the latest council's own models, under its own settings", async () => {
    const server = await councilServer();
    const box = sandbox({}, server.env);
    await box.run([...ASK, "--system-prompt", "Be exact.", "--chairman", "a/z"]);
    const { status, stderr } = await box.run(["council", "--resume", "--user-message", "How?"]);
    expect([status, stderr]).toEqual([0, expect.stringContaining("The question is new")]);
    const later = server.requests.slice(7);
    expect(new Set(later.map(({ model }) => model))).toEqual(new Set(["a/b", "a/bc", "a/bcd", "a/z"]));
    expect(later.map(({ user }) => user.includes("How?") && !user.includes("Why?"))).toEqual(Array(7).fill(true));
    expect(later[0].system).toBe("Be exact.");
    await box.run([...ASK, "--resume"]);
    expect(server.requests).toHaveLength(14);
  });

  it("exits with 3 at its cap, and goes on with a higher one", async () => {
    const box = sandbox({}, (await councilServer()).env);
    const stopped = await box.run([...ASK, "--max-tokens", "10", "--max-tokens-total", "500"]);
    expect([stopped.status, stopped.stdout]).toEqual([3, ""]);
    expect(stopped.stderr).toContain("orchestra resume council/");
    const { json } = await box.run(["council", "--resume", "--max-tokens-total", "none"]);
    expect(json().meta.usage).toMatchObject({ total: { calls: 4 }, reused: { calls: 3 } });
  });
});

describe("orchestra council models", () => {
  it("saves defaults, marks them in the list, and resets them", async () => {
    const box = sandbox({}, { OPENROUTER_BASE_URL: await priceServer() });
    await box.run(["council", "models", "--set-defaults", "local,openai/gpt-5.2", "--set-chairman", "openai/gpt-5.2"]);
    const { stdout } = await box.run(["council", "models", "--pricing"]);
    expect(stdout).toMatch(/openai\/gpt-5.2 +GPT-5.2 .* \$1.75 +\$14.00 +\[default, chairman\]/);
    expect(stdout).toMatch(/\nlocal .*N\/A +\[default\]/);
    expect((await box.run(["council", "models", "--reset", "--set-chairman", "local"])).stdout).toContain("built-in");
  });

  it("does not let a run's flag pass for a saved default", async () => {
    const { status, stderr } = await sandbox().run(["council", "models", "--chairman", "local"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("--set-chairman")]);
  });

  it("still lists the registry when OpenRouter gives no prices", async () => {
    const { status, stdout, stderr } = await sandbox({}, { OPENROUTER_BASE_URL: await priceServer("") }).run([
      "council",
      "models",
      "--pricing",
    ]);
    expect([status, stdout, stderr]).toEqual([
      1,
      expect.stringContaining("Claude Haiku 4.5"),
      expect.stringContaining("could not be listed"),
    ]);
  });
});
