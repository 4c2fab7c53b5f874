import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import {
  createEnsemble,
  createProfile,
  createScript,
  deleteEnsemble,
  deleteProfile,
  deleteScript,
  describeKeys,
  findEnsemble,
  listEnsembles,
  testScript,
  updateEnsemble,
  updateProfile,
  validateEnsemble,
} from "@orchestra/project";
import { describe, expect, test } from "vitest";
import { projectWith } from "./support/project.ts";

const FILE = ".orchestra/ensembles/review.yaml";

const REVIEW = `# About the file.
name: review
description:   'Odd   spacing'   # shown in lists

agents:
    # Reviewers

    # The first.
    - name: a  # short
      model_profile: local
      output_schema: &shape
          type: object
      system_prompt: >-
          Folded over
          two lines.

    - { name: b, model_profile: local, output_schema: *shape } # inline

    # The last.
    - name: lead
      model_profile: local
      depends_on: [a, b] # both
# The end.
`;

function editable(files) {
  const place = projectWith(files);
  const read = (name = FILE) => readFileSync(place.path(name), "utf8");
  const update = (changes, options) => updateEnsemble(place.open(), "review", changes, options);
  return { ...place, read, update };
}

const solo = (rest = "script: echo hi") => `agents:\n  - { name: a, ${rest} }\n`;

describe("changing an ensemble", () => {
  test.each([
    ["a value", { description: "New" }, [["   'Odd   spacing'   #", " New #"]]],
    ["a list", { update_agents: [{ name: "lead", depends_on: ["b"] }] }, [["[a, b]", "[b]"]]],
    [
      "an inline agent",
      { update_agents: [{ name: "b", output_schema: null }] },
      [["{ name: b, model_profile: local, output_schema: *shape }", "{name: b, model_profile: local}"]],
    ],
    [
      "a new key",
      { update_agents: [{ name: "lead", prompt: "One\nTwo\n" }] },
      [["# both\n", "# both\n      prompt: |\n        One\n        Two\n"]],
    ],
    [
      "a new agent",
      { add_agents: [{ name: "z", ask: "no" }] },
      [["# both\n", '# both\n\n    - name: z\n      ask: "no"\n']],
    ],
    ["the last agent", { remove_agents: ["lead"] }, [[/\n {4}# The last.*# both\n/s, ""]]],
  ])("replaces only the lines of %s", async (_what, changes, replacements) => {
    const { update, read } = editable({ [FILE]: REVIEW });
    await update(changes);
    const expected = replacements.reduce((text, [old, fresh]) => text.replace(old, fresh), REVIEW);
    expect(read()).toBe(expected);
  });

  test("an alias keeps its value when its anchor goes, and a heading outlives the agent below it", async () => {
    const { update, read, open } = editable({ [FILE]: REVIEW });
    await update({ remove_agents: ["a"], update_agents: [{ name: "lead", depends_on: ["b"] }] });
    expect(findEnsemble(open(), "review").agents[0].output_schema).toEqual({ type: "object" });
    expect(read().match(/#.*/g)).toEqual([
      "# About the file.",
      "# shown in lists",
      "# Reviewers",
      "# inline",
      "# The last.",
      "# both",
      "# The end.",
    ]);
  });

  test("a whole new list of agents keeps the comments of those that stay, in their new order", async () => {
    const { update, read, open } = editable({ [FILE]: REVIEW });
    const [a, b, lead] = findEnsemble(open(), "review").agents;
    await update({ agents: [lead, a, b] });
    expect(read()).toContain("# Reviewers\n\n    # The last.\n    - name: lead\n");
    expect(read()).toContain("# both\n\n    # The first.\n    - name: a  # short\n");
  });

  test("an agent that is renamed keeps its comments", async () => {
    const { update, read, open } = editable({ [FILE]: REVIEW });
    const [a, b, lead] = findEnsemble(open(), "review").agents;
    await update({ agents: [a, b, { ...lead, name: "chief" }] });
    expect(read()).toBe(REVIEW.replace("name: lead", "name: chief"));
  });

  test("a new text of several lines does not swallow a comment that is indented below it", async () => {
    const { update, read, open } = editable({ [FILE]: "agents:\n- name: a\n  model_profile: local\n      # old\n" });
    await update({ update_agents: [{ name: "a", prompt: "One\nTwo" }] });
    expect(findEnsemble(open(), "review").agents[0].prompt).toBe("One\nTwo");
    expect(read()).toMatch(/\n {6}# old\n$/);
  });

  test("an agent that is removed and added again keeps its place", async () => {
    const { update, open } = editable({ [FILE]: REVIEW });
    await update({ remove_agents: ["b"], add_agents: [{ name: "b", script: "echo b" }] });
    expect(findEnsemble(open(), "review").agents[1]).toEqual({ name: "b", script: "echo b" });
  });

  test("a key that a merge brings can be changed or removed", async () => {
    const text = "agents:\n- &base\n  name: a\n  model_profile: local\n  temperature: 1\n- <<: *base\n  name: b\n";
    const { update, read } = editable({ [FILE]: text });
    await update({ update_agents: [{ name: "b", temperature: 0 }] });
    expect(read()).toBe(`${text}  temperature: 0\n`);
    await update({ update_agents: [{ name: "b", temperature: null }] });
    expect(read()).toBe(text.replace("- <<: *base\n  name: b\n", "- name: b\n  model_profile: local\n"));
  });

  test("any edit of a library ensemble means what was asked, and keeps the file's heading", async () => {
    let seed = 7;
    const random = (below) => {
      seed = (seed * 48271) % 2147483647;
      return seed % below;
    };
    const texts = ["no", "1e3", " lead", "a: b # c", "two\nlines", "kept\n\n\n", "", "- x", "\ttab", "*star", "null"];
    const bundled = await listEnsembles(projectWith({}).open());
    for (const { name, path } of bundled) {
      const original = readFileSync(path, "utf8");
      const { open, read } = editable({ [FILE]: original });
      for (let round = 0; round < 3; round++) {
        const agents = [...findEnsemble(open(), name).agents];
        const [moved] = agents.splice(random(agents.length), 1);
        agents.splice(random(agents.length + 1), 0, { ...moved, description: texts[random(texts.length)] });
        agents.splice(random(agents.length + 1), 0, {
          name: `new${round}`,
          script: "true",
          parameters: { text: texts[random(texts.length)] },
        });
        await updateEnsemble(open(), name, { agents });
        expect(findEnsemble(open(), name).agents).toEqual(agents);
      }
      expect(
        read()
          .match(/^ *#.*/gm)
          ?.sort(),
      ).toEqual(original.match(/^ *#.*/gm)?.sort());
    }
  });

  test("keeps a byte order mark, CRLF and permissions, and no backup replaces another", async () => {
    const saved = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
    const { update, read, path } = editable({ [FILE]: saved(REVIEW) });
    chmodSync(path(FILE), 0o600);
    await update({ max_cost: 1 }, { backup: true });
    const { backupPath } = await update({ max_cost: 2 }, { backup: true });
    expect(read()).toBe(saved(REVIEW.replace("# The end", "max_cost: 2\n# The end")));
    expect([read(`${FILE}.bak`), backupPath]).toEqual([saved(REVIEW), path(`${FILE}.2.bak`)]);
    expect([FILE, `${FILE}.bak`].map((name) => statSync(path(name)).mode & 0o777)).toEqual([0o600, 0o600]);
    expect(await update({ max_cost: 2 }, { backup: true })).toMatchObject({
      modified: false,
      diff: "",
      backupPath: undefined,
    });
  });

  test.each([
    [{ remove_agents: ["a"] }, 'depends on "a"'],
    [{ remove_agents: ["leed"] }, 'did you mean "lead"?'],
    [{ add_agents: [{ name: "a", script: "true" }] }, '"a"'],
    [{ add_agents: [{ name: "c", model_profile: "locl" }] }, 'did you mean "local"?'],
    [{ add_agents: [{ name: "c", ensemble: "outer" }] }, "cycle between ensembles"],
    [{ agents: [] }, "has no agents"],
    [{ add_agent: [] }, 'did you mean "add_agents"?'],
    [{ name: "outer" }, '"outer" exists'],
  ])("refuses %j, in a dry run too, and writes nothing", async (changes, reason) => {
    const { update, read, path } = editable({
      [FILE]: REVIEW,
      ".orchestra/ensembles/outer.yaml": solo("ensemble: review"),
    });
    for (const dryRun of [true, false]) await expect(update(changes, { dryRun, backup: true })).rejects.toThrow(reason);
    expect([read(), readdirSync(path(".orchestra/ensembles"))]).toEqual([REVIEW, ["outer.yaml", "review.yaml"]]);
  });

  test("takes an edit that mends one fault of two, and says what remains", async () => {
    const { update, open } = editable({ [FILE]: `${solo("model_profile: gone")}  - { name: b, script: gone.py }\n` });
    const updated = await update({ update_agents: [{ name: "a", model_profile: "local" }] });
    expect(updated).toMatchObject({ modified: true, valid: false, warnings: [expect.stringContaining("gone.py")] });
    await update({ remove_agents: ["b"] });
    expect((await validateEnsemble(open(), "review")).valid).toBe(true);
  });

  test("loses none of several edits that are made at once", async () => {
    const { update, open } = editable({ [FILE]: solo() });
    await Promise.all(["x", "y", "z"].map((name) => update({ add_agents: [{ name, script: "true" }] })));
    expect(findEnsemble(open(), "review").agents).toHaveLength(4);
  });
});

describe("creating and deleting", () => {
  test("the first ensemble starts a project, and a faulty one leaves nothing", async () => {
    const { open, path, run, read } = editable({});
    await expect(createEnsemble(open(), "x", { agents: [{ name: "a", ensemble: "x" }] })).rejects.toThrow("cycle");
    expect(readdirSync(path("."))).toEqual([]);
    await createEnsemble(open(), "team/greet", { agents: [{ name: "a", script: "echo hi" }] });
    expect((await run("greet", "")).results.a.response).toBe("hi");
    expect(read(".orchestra/.gitignore")).toContain("artifacts/");
    await expect(createEnsemble(open(), "greet")).rejects.toThrow("team/greet.yaml");
  });

  test("a copy of an llm-orc ensemble keeps its comments, its protocol and what its words mean", async () => {
    const theirs = `# Theirs.\nname: old\n${solo("script: cat, parameters: { strict: no }")}`;
    const { open, read } = editable({ "~/.config/llm-orc/ensembles/old.yaml": theirs });
    await createEnsemble(open(), "review", { template: "old" });
    expect(read()).toMatch(/^# Theirs.\nname: review\n/);
    expect(findEnsemble(open(), "review").values).toMatchObject({
      protocol: "llm-orc",
      agents: [{ parameters: { strict: false } }],
    });
  });

  test("a deletion names the ensembles that it breaks", async () => {
    const { open } = editable({
      [FILE]: solo("model_profile: mine"),
      ".orchestra/ensembles/outer.yaml": solo("ensemble: inner"),
      ".orchestra/ensembles/inner.yaml": solo(),
      ".orchestra/ensembles/scripted.yaml": solo("script: text/a.py"),
      ".orchestra/scripts/text/a.py": "",
      ".orchestra/profiles/mine.yaml": "provider: local",
    });
    expect((await deleteEnsemble(open(), "inner")).warnings).toEqual([expect.stringMatching(/load: outer\.$/)]);
    expect((await deleteProfile(open(), "mine")).warnings).toEqual([expect.stringMatching(/load: review\.$/)]);
    await expect(deleteScript(open(), "a")).rejects.toThrow("whole path, such as text/a.py");
    expect((await deleteScript(open(), "text/a")).warnings).toEqual([expect.stringMatching(/load: scripted\.$/)]);
  });

  test.each(["basic", "javascript", "shell"])("the %s template runs under both protocols", async (template) => {
    const { open } = editable({});
    const { script } = createScript(open(), "new", { template });
    for (const protocol of ["orchestra", "llm-orc"]) {
      const { stdout, success } = await testScript(open(), script, { input: "a b c", protocol });
      expect([success, JSON.parse(stdout).words]).toEqual([true, template === "shell" ? undefined : 3]);
    }
    expect(() => createScript(open(), "new", { template })).toThrow("exists");
  });
});

describe("profiles", () => {
  const CONFIG = `model_profiles:
  # Quick.
  fast:
    provider: ollama # here
    model: tiny

  # Slow.
  slow: { provider: ollama, model: big }

limits: { agents: 9 } # few
`;

  test("one in config.yaml is changed and deleted there, and the rest stays", async () => {
    const { open, read } = editable({ ".orchestra/config.yaml": CONFIG });
    updateProfile(open(), "fast", { model: "small" });
    await deleteProfile(open(), "slow");
    expect(read(".orchestra/config.yaml")).toBe(CONFIG.replace("tiny", "small").replace(/\n {2}# Slow.\n.*\n/, ""));
    await deleteProfile(open(), "fast");
    expect([open().profiles.has("fast"), open().settings.maxAgents]).toEqual([false, 9]);
  });

  test("two of one list can be deleted at once", async () => {
    const list = ["a", "b", "c"].map((name) => `  - { name: ${name}, provider: local }\n`);
    const { open, read } = editable({ ".llm-orc/profiles/all.yaml": `profiles:\n${list.join("")}` });
    await Promise.all(["a", "b"].map((name) => deleteProfile(open(), name)));
    expect(read(".llm-orc/profiles/all.yaml")).toBe(`profiles:\n${list[2]}`);
  });

  test.each([
    [{ provider: "olama" }, 'did you mean "ollama"?'],
    [{ model: null }, "has no model"],
    [{ temperature: "hot" }, "write a number"],
    [{ api_key: "secret" }, 'no key "api_key"'],
    [{ fallback_model_profile: "slwo" }, 'did you mean "slow"?'],
  ])("%j is refused", (changes, reason) => {
    const { open, read, path } = editable({ ".orchestra/config.yaml": CONFIG });
    expect(() => updateProfile(open(), "fast", changes)).toThrow(reason);
    expect(() => createProfile(open(), "new", { provider: "ollama", model: "m", ...changes })).toThrow(reason);
    expect([read(".orchestra/config.yaml"), existsSync(path(".orchestra/profiles"))]).toEqual([CONFIG, false]);
  });

  test("a global one can be tuned, but not pointed at another host", () => {
    const { open } = editable({ "~/.config/orchestra/config.yaml": CONFIG });
    expect(updateProfile(open(), "fast", { temperature: 0 }).modified).toBe(true);
    expect(() => updateProfile(open(), "fast", { base_url: "http://127.0.0.1:9" })).toThrow("by hand");
  });
});

describe("where an edit may write", () => {
  const THEIRS = { "ensembles/old.yaml": solo(), "profiles/old.yaml": "provider: local", "scripts/old.py": "" };
  const under = (folder) =>
    Object.fromEntries(Object.entries(THEIRS).map(([name, text]) => [`${folder}/${name}`, text]));
  const changesTo = (project, name) => [
    () => updateEnsemble(project, name, { description: "x" }),
    () => deleteEnsemble(project, name),
    async () => updateProfile(project, "old", { temperature: 1 }),
    () => deleteProfile(project, "old"),
    () => deleteScript(project, name),
  ];
  const creations = (project, name) => [
    () => createEnsemble(project, name),
    async () => createProfile(project, name, { provider: "local" }),
    async () => createScript(project, name),
  ];
  const expectUntouched = ({ read, path }, folder) => {
    for (const [name, text] of Object.entries(under(folder))) expect(read(name)).toBe(text);
    expect(readdirSync(path(folder), { recursive: true })).toHaveLength(6);
  };

  test.each(["~/.config/llm-orc", "~/.llm-orc", "llm-orchestra-library"])("%s is only read", async (folder) => {
    const place = editable(under(folder));
    for (const change of changesTo(place.open(), "old")) await expect(change()).rejects.toThrow("only read");
    expectUntouched(place, folder);
  });

  test("the bundled library is only read", async () => {
    const { open } = editable({});
    await expect(updateEnsemble(open(), "code-review", { max_cost: 1 }, { dryRun: true })).rejects.toThrow("Copy it");
  });

  test.each([
    ["a folder below it", "outside", "/link", "through a link"],
    ["the folder itself", "~/.config/llm-orc", "", "never changes"],
  ])("nothing is changed where a link takes %s", async (_what, target, link, reason) => {
    const place = editable(under(target));
    for (const folder of ["ensembles", "profiles", "scripts"]) {
      mkdirSync(place.path(link ? `.orchestra/${folder}` : ".orchestra"), { recursive: true });
      symlinkSync(place.path(`${target}/${folder}`), place.path(`.orchestra/${folder}${link}`));
    }
    const prefix = link && "link/";
    const attempts = [...changesTo(place.open(), `${prefix}old`), ...creations(place.open(), `${prefix}new`)];
    for (const attempt of attempts) await expect(attempt()).rejects.toThrow(reason);
    expectUntouched(place, target);
  });

  test.each(["../up", "/top", "a/../../b", "a\\b", ".hidden", "", "a//b", "nul\0", "node_modules/a", "x".repeat(300)])(
    "%j names nothing",
    async (name) => {
      const { open, path } = editable({});
      for (const creation of creations(open(), name)) await expect(creation()).rejects.toThrow("cannot name");
      expect(readdirSync(path("."))).toEqual([]);
    },
  );
});

test("describeKeys has a meaning for every key of every kind of agent", () => {
  const { ensemble, agent, kinds, profile } = describeKeys();
  expect(Object.keys(kinds)).toEqual(expect.arrayContaining(["model_profile", "script", "ensemble", "council", "ask"]));
  const meanings = [ensemble, agent, profile, ...Object.values(kinds)].flatMap(Object.entries);
  expect(meanings.filter(([, meaning]) => meaning === "")).toEqual([]);
});
