import { Run } from "@orchestra/core/internal";
import { checkEnsemble } from "@orchestra/project";
import { invoke, planEnsemble } from "@orchestra/runtime";
import { describe, expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

const CONFIG = `
model_profiles:
  a: { provider: ollama, model: tiny, system_prompt: It is 1 }
  b: { provider: ollama, model: tiny, system_prompt: It is 2 }
  large: { provider: ollama, model: big, system_prompt: It is 3 }
  echo: { provider: ollama, model: tiny }
  judge: { provider: ollama, model: big, system_prompt: "No: it is 3." }
  shaped: { provider: ollama, model: tiny, ollama_format: json, options: { seed: 1, deep: { a: 1, list: [1] } } }
  labelled: { provider: openai-compatible/lab, model: x, base_url: "SERVER/v1" }
  keyless: { provider: openai, model: x }
`;

/** Each model answers with its system prompt, or else with its message. Names without a folder are ensembles. */
async function served(files, { folder = ".orchestra", answer = ({ system, user }) => system || user } = {}) {
  const { url, requests } = await modelServer(answer);
  const placed = Object.entries(files).map(([name, text]) => [
    name.includes(".") ? name : `${folder}/ensembles/${name}.yaml`,
    text,
  ]);
  const config = { [`${folder}/config.yaml`]: CONFIG.replace("SERVER", url) };
  return { requests, ...projectWith({ ...config, ...Object.fromEntries(placed) }, { OLLAMA_HOST: url }) };
}

const one = (keys) => `agents: [{ name: x, ${keys} }]`;
const tiers = (first, last = "large") =>
  one(`answer: last_number, cascade: [{ ${first} }, { model_profiles: [${last}] }]`);

test("a tier may name a model that has no profile", async () => {
  const project = await served({ e: tiers("model_profiles: [a, b]", '"ollama:huge:7b"') });
  expect((await project.run("e", "4")).results.x.response).toBe("4");
  expect(project.requests.map(({ model }) => model)).toEqual(["tiny", "tiny", "huge:7b"]);
});

test("a placeholder that is never closed gets a warning", async () => {
  const { warnings } = await (await served({ e: one('model_profile: a, prompt: "Read ${input and $${b"') })).load("e");
  expect(warnings).toMatchObject([{ message: "${input is never closed, and is sent as it is" }]);
});

test.each(["model_profile: a", "council: { members: [a] }", "vote: { model_profiles: [a, b] }"])(
  "a prompt that leaves out the input gets a warning, beside %s",
  async (kind) => {
    const { warnings } = await (await served({ e: one(`${kind}, prompt: Summarise this.`) })).load("e");
    expect(warnings).toMatchObject([{ remedy: "add ${input} to it, or write it as system_prompt" }]);
  },
);

test("an agent that hides a built-in name from a template gets a warning", async () => {
  const e =
    'agents: [{ name: input, script: echo }, { name: x, model_profile: a, depends_on: [input], prompt: "${input}" }]';
  const { warnings } = await (await served({ e })).load("e");
  expect(warnings).toMatchObject([{ message: '${input} gives the agent "input", not the built-in value' }]);
});

test("a script's name without its extension is not taken for the system's program", async () => {
  const files = (folder) => ({
    e: one("script: split"),
    meant: one("script: command split"),
    [`${folder}/scripts/split.mjs`]: "",
  });
  const project = await served(files(".orchestra"));
  expect(await project.faults("e")).toContain('write split.mjs, or "command split" for the program');
  expect(await project.faults("meant")).toBe("no faults");
  // llm-orc runs the program, and its projects go on doing so.
  const { warnings } = await (await served(files(".llm-orc"), { folder: ".llm-orc" })).load("e");
  expect(warnings).toMatchObject([{ message: '"split" is a shell command here, not the script split.mjs' }]);
});

test("a plan's usual figures come only from runs on the models that it would call", async () => {
  const e = "agents: [{ name: x, model_profile: a }, { name: y, model_profile: large }, { name: z, script: echo z }]";
  const project = await served({ e });
  const runsBehind = async (profile) =>
    (await planEnsemble(project.open(), await project.load("e", { profile }))).usual?.runs;
  const runOn = async (profile) =>
    invoke(project.open(), await project.load("e", { profile }), { input: "q" }).finished;
  await runOn("a");
  expect([await runsBehind("a"), await runsBehind("large"), await runsBehind()]).toEqual([1, undefined, undefined]);
  await runOn();
  expect([await runsBehind("a"), await runsBehind()]).toEqual([1, 1]);
});

describe("cascade and vote", () => {
  test.each([
    ["model_profiles: [a, b], accept: agree", 'its models disagreed: a said "1", b said "2"'],
    ["model_profiles: [echo], accept: valid", "echo gave a reply with no answer in it"],
    ["model_profiles: a, accept: { judge: judge }", "the judge of a said no: it is 3"],
    ["model_profiles: [a], accept: { script: echo false }", "the check of a said no"],
    ["model_profiles: [a], accept: { script: echo fine }", expect.stringContaining("gave no verdict")],
  ])("the record says why a tier with %s was passed over", async (first, because) => {
    const { status, results, metadata } = await (await served({ e: tiers(first) })).run("e", "question");
    expect([status, results.x.response]).toEqual(["completed", "It is 3"]);
    expect(results.x.cascade).toEqual({
      tier: 2,
      answered_by: "large",
      answer: "3",
      escalations: [{ tier: 1, because }],
    });
    expect(metadata.usage.agents["x/tier-2/large"].calls).toBe(1);
  });

  test.each([".orchestra", ".llm-orc"])("a script in %s is given each reply until it accepts one", async (folder) => {
    const script = `import json, sys\nprint(json.dumps({"accept": json.load(sys.stdin)["dependencies"]["answer"]["response"] == "It is 2"}))`;
    const files = {
      e: tiers("model_profiles: [a, b], accept: { script: check.py }"),
      [`${folder}/scripts/check.py`]: script,
    };
    const { results } = await (await served(files, { folder })).run("e", "question");
    expect(results.x.cascade).toMatchObject({ tier: 1, answered_by: "b" });
  });

  test("a vote compares one field, over samples of several profiles", async () => {
    const answer = ({ model }) => JSON.stringify({ label: model === "big" ? "Spam" : "ham", noise: Math.random() });
    const e = one("answer: { field: label }, output_format: json, vote: { model_profiles: [large, a, b], samples: 2 }");
    const { x } = (await (await served({ e }, { answer })).run("e", "question")).results;
    expect(x).toMatchObject({ response: { label: "ham" }, vote: { answer: "ham", votes: 4, voters: 6, margin: 2 } });
  });

  test("the profile option replaces every tier's model and the judge's, and keeps their roles", async () => {
    const project = await served({ e: tiers("model_profiles: [a], accept: { judge: judge }") });
    await project.run("e", "question", { profile: "echo" });
    expect(project.requests.map(({ model, system }) => `${model} ${system}`)).toEqual([
      "tiny It is 1",
      "tiny No: it is 3.",
      "tiny It is 3",
    ]);
  });

  test("samples that cannot differ get a warning", async () => {
    const { warnings } = await (
      await served({ e: one("temperature: 0, vote: { model_profiles: [a], samples: 3 }") })
    ).load("e");
    expect(warnings).toMatchObject([{ message: 'the samples of "a" are likely to be all the same' }]);
  });

  test("an ensemble is runnable although a later tier or a guarded agent has no key", async () => {
    const guarded = "agents: [{ name: x, model_profile: a }, { name: y, model_profile: keyless, when: '${input}' }]";
    const project = await served({ e: tiers("model_profiles: [a]", "keyless"), guarded });
    for (const name of ["e", "guarded"]) {
      const { runnable, agents } = await checkEnsemble(project.open(), name);
      expect([runnable, agents.map(({ status }) => status === "available")]).toEqual([true, [true, false]]);
    }
  });
});

describe("loop", () => {
  const answer = ({ user }) => JSON.stringify({ next: `${user}+`, done: user.length >= 3 });
  const loop = (rules) => ({
    e: one(`loop: { body: body, max_iterations: 5, ${rules} }`),
    body: one("model_profile: echo"),
  });
  const RESPONSE = { output: { next: "a+++", done: true }, iterations: 3, terminated: "until" };

  test.each(['until: "${done}", carry: "${next}"', 'until: "${x.done} and ${iteration} > 1", carry: "${output.next}"'])(
    "with %s carries a key until the condition holds",
    async (rules) => {
      expect((await (await served(loop(rules), { answer })).run("e", "a")).results.x.response).toEqual(RESPONSE);
    },
  );

  test("responds in JSON text in an llm-orc project", async () => {
    const project = await served(loop('until: "${done}", carry: "${next}"'), { answer, folder: ".llm-orc" });
    expect(JSON.parse((await project.run("e", "a")).results.x.response)).toEqual(RESPONSE);
  });

  test("fails after one round on a key that is not there", async () => {
    const project = await served(loop('until: "${dnoe}"'), { answer });
    expect((await project.run("e", "a")).results.x.error).toContain('there is no key "dnoe". Keys: next, done.');
    expect(project.requests).toHaveLength(1);
  });
});

describe("dispatch", () => {
  const router = (keys = "") => one(`dispatch: "\${input}", ${keys}`);
  const FILES = {
    e: router(),
    billing: one("model_profile: a"),
    "team/support": `name: helpdesk\n${one("model_profile: large")}`,
    broken: one("model_profile: nobody"),
    garbled: "agents: [",
    back: one("ensemble: e"),
    second: "agents: [{ name: r, script: echo billing }, { name: x, depends_on: [r], dispatch: '${r}' }]",
    "outside.yaml": one("model_profile: b"),
    ...Object.fromEntries(
      [1, 2, 3, 4, 5].map((level) => [`deep${level}`, one(`ensemble: ${level < 5 ? `deep${level + 1}` : "billing"}`)]),
    ),
  };

  test("without targets it runs any ensemble of the project, and refuses each of the others for its own reason", async () => {
    const project = await served(FILES);
    const { graph } = await project.load("e");
    const said = async (name) => {
      const { x } = (await new Run(graph, name).result).agents;
      return x.value ?? x.error.message;
    };
    expect(await Promise.all(["billing", "team/support", "helpdesk", "second", "deep2"].map(said))).toEqual([
      "It is 1",
      "It is 3",
      "It is 3",
      "It is 1",
      "It is 1",
    ]);
    expect(await said("broken")).toMatch(/broken.yaml:1:\d+ {2}the profile "nobody" does not exist/);
    expect(await said("garbled")).toContain("YAML syntax");
    expect(await said("e")).toContain("cycle between ensembles: e -> e");
    expect(await said("back")).toContain("cycle between ensembles: e -> back -> e");
    expect(await said("deep1")).toContain("depth of 6");
    expect(await said("route-by-difficulty")).toContain("may call a paid model");
    for (const path of ["outside.yaml", "../../outside.yaml", project.path("outside.yaml")]) {
      expect(await said(path)).toContain("it is none of the targets");
    }
  });

  test("with targets it runs only those, and its plan is that of the dearest", async () => {
    const pair = one("vote: { model_profiles: [a, b] }");
    const project = await served({ ...FILES, pair, e: router("targets: [billing, pair]") });
    expect((await project.run("e", "billing")).results.x).toMatchObject({
      response: "It is 1",
      dispatched_to: "billing",
    });
    expect((await project.run("e", "helpdesk")).results.x.error).toContain("choose from: billing, pair");
    expect((await planEnsemble(project.open(), await project.load("e"))).first_try.calls).toBe(2);
  });

  test("a cost cap refuses an unknown price in anything that it could run, and in nothing else", async () => {
    const { billing } = FILES;
    const project = await served({
      billing,
      lab: one("model_profile: keyless"),
      open: router(),
      closed: router("targets: [billing]"),
    });
    await expect(project.run("open", "billing", { maxCost: 1 })).rejects.toThrow(/price/);
    expect(project.requests).toEqual([]);
    expect((await project.run("closed", "billing", { maxCost: 1 })).status).toBe("completed");
  });
});

describe("llm-orc's later keys", () => {
  const sent = async (keys) => {
    const project = await served({ e: one(keys) }, { answer: () => '{"n": 1}' });
    const { results } = await project.run("e", "question");
    return { ...project.requests[0].body, response: results.x.response };
  };
  const SCHEMA = "{ type: object, required: [n], properties: { n: { type: integer } } }";

  test("ollama_format constrains the answer, from a profile too, and the agent's own comes first", async () => {
    expect(await sent("model_profile: a, ollama_format: json")).toMatchObject({ format: "json", response: { n: 1 } });
    expect((await sent("model_profile: shaped")).format).toBe("json");
    expect((await sent("vote: { model_profiles: [shaped, shaped] }")).format).toBe("json");
    expect((await sent(`model_profile: shaped, ollama_format: ${SCHEMA}`)).format.required).toEqual(["n"]);
    expect((await sent("model_profile: shaped, output_format: text")).format).toBeUndefined();
  });

  test("options are merged at any depth, and a list is replaced", async () => {
    const { options } = await sent("model_profile: shaped, options: { deep: { b: 2, list: [2] } }");
    expect(options).toMatchObject({ seed: 1, deep: { a: 1, b: 2, list: [2] } });
  });

  test("a labelled openai-compatible provider is asked at its address", async () => {
    expect((await sent("model_profile: labelled")).response).toBe('{"n": 1}');
  });
});

test.each([
  ["cascade: []", "list at least one tier"],
  ["cascade: [a]", "must be a map"],
  ["cascade: [{ accept: agree }]", 'tier 1 of "x" has no models'],
  ["cascade: [{ model_profile: a }]", 'did you mean "model_profiles"?'],
  ["cascade: [{ model_profiles: [larg] }]", 'did you mean "large"?'],
  ["cascade: [{ model_profiles: [a], accept: agree }]", "one reply, which cannot agree"],
  ["cascade: [{ model_profiles: [a], accept: { jduge: a } }]", "accept of tier 1"],
  ["cascade: [{ model_profiles: [a], accept: { judge: nobody } }]", 'the profile "nobody" does not exist'],
  ["cascade: [{ model_profiles: [a], accept: { script: gone.py } }]", 'the script "gone.py" does not exist'],
  ["vote: { samples: 3 }", 'the vote "x" has no models'],
  ["vote: { model_profiles: [a, b] }, answer: { pattern: '(' }", "no answer can be picked"],
  ["loop: { body: fine }", "has no bound"],
  ["loop: { body: fine, max_iterations: 1001 }", "write at most 1000"],
  ["loop: { body: e, max_iterations: 2 }", "cycle between ensembles: e -> e"],
  ["loop: { body: fine, max_iterations: 2, until: done }", "neither a reference nor text"],
  ["dispatch: fine", "nothing to choose by"],
  ['dispatch: "${router.target}"', "neither in depends_on nor built in"],
  ['dispatch: "${input}", targets: [fine, fien]', 'did you mean "fine"?'],
  ["model_profile: a, input_scope: dependencies", "has input_scope but no depends_on"],
  ['model_profile: a, input_scope: dependencies, prompt: "${input}"', "which input_scope leaves out"],
  ["model_profile: a, vote: { model_profiles: [a, b] }", "has both vote and model_profile"],
  ['model_profile: a, prompt: "${chunk_index}"', "only an instance has"],
  ["model_profile: a, ollama_format: yaml", "write json, or a JSON Schema"],
])("%s is refused at load, with its place", async (keys, message) => {
  const files = {
    ".orchestra/config.yaml": CONFIG,
    ".orchestra/ensembles/e.yaml": one(keys),
    ".orchestra/ensembles/fine.yaml": one("model_profile: a"),
  };
  const faults = await projectWith(files).faults("e");
  expect(faults).toMatch(/e\.yaml:1:\d+ /);
  expect(faults).toContain(message);
});
