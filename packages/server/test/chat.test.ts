import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chatServer, ONE, pieces, TWO, user, vendorError } from "./support/chat-server.ts";

const contentOf = (completion) => completion.choices[0].message.content;
const nested = (ensemble) => [{ name: "inner", ensemble }];
const looped = (body) => [{ name: "refine", loop: { body, max_iterations: 2 } }];

describe("models", () => {
  test("lists each sound ensemble once, the bundled ones too", async () => {
    const { client, ask } = await chatServer({
      "team/réview 100%": { description: "Reviews", agents: ONE },
      council: ONE,
      broken: [{ ...ONE[0], depends_on: ["nobody"] }],
    });
    const ids = (await client.models.list()).data.map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(["réview 100%", "code-review"]));
    expect(ids.filter((id) => /council|broken/.test(id))).toEqual(["council"]);
    for (const id of ["réview 100%", "team/réview 100%"]) {
      expect(await client.models.retrieve(id)).toMatchObject({ id, object: "model", description: "Reviews" });
    }
    await expect(client.models.retrieve("broken")).rejects.toThrow(/424.*broken\.yaml:1:\d+.*nobody/s);
    await expect(client.models.retrieve("counsil")).rejects.toThrow(/404.*did you mean "council"/);
    const { data, response } = await ask("réview 100%").withResponse();
    expect(decodeURIComponent(response.headers.get("x-orchestra-run"))).toBe(data.orchestra.run_id);
  });

  test("never takes a model's name for a path", async () => {
    const loose = JSON.stringify({ name: "loose", agents: ONE });
    const { refusal, path, requests } = await chatServer({}, undefined, {
      files: { "loose.yaml": loose, "loose.YML": loose },
    });
    for (const name of ["loose.yaml", "./loose.YML", path("loose.yaml"), "../../loose", "x".repeat(9999)]) {
      expect(await refusal(name)).toMatchObject({ status: 404, code: "model_not_found", param: "model" });
    }
    expect(requests).toEqual([]);
  });

  test("picks up an edit to an ensemble, and survives a broken configuration", async () => {
    const { ask, refusal, path } = await chatServer({ solo: ONE });
    expect(contentOf(await ask("solo"))).toBe("tiny says hello");
    writeFileSync(path(".orchestra/ensembles/solo.yaml"), JSON.stringify({ name: "solo", agents: TWO }));
    expect(contentOf(await ask("solo"))).toBe("big says hello");
    writeFileSync(path(".orchestra/config.yaml"), "model_profiles: [");
    expect(await refusal("solo")).toMatchObject({ status: 424, code: "invalid_configuration" });
  });

  test("answers with a council's verdict, from an ensemble or from the saved defaults", async () => {
    const council = { members: ["tiny", "tiny"], chairman: "big" };
    const saved = JSON.stringify({ council_models: council.members, chairman: "big" });
    const { client, hear, ask } = await chatServer(
      { panel: [{ name: "verdict", council, output_format: "text" }] },
      ({ model, user }) =>
        model === "tiny" && user.includes("RANKING") ? "FINAL RANKING:\n1. Assessment A\n2. Assessment B" : model,
      { files: { "~/.config/orchestra/council.json": saved } },
    );
    expect((await hear("panel")).texts).toEqual(["big"]);
    expect(await client.models.retrieve("saved-council")).toMatchObject({ description: "A council of tiny, tiny" });
    const completion = await ask("saved-council");
    expect([contentOf(completion), completion.usage.total_tokens]).toEqual(["big", 5 * 18]);
  });

  test("offers no council that nobody chose, and lists the rest if the saved one is broken", async () => {
    expect(await (await chatServer({})).refusal("saved-council")).toMatchObject({ status: 404 });
    const { client, refusal } = await chatServer({}, undefined, { files: { "~/.config/orchestra/council.json": "{" } });
    expect((await client.models.list()).data).not.toEqual([]);
    expect((await refusal("saved-council")).message).toContain("council.json");
  });
});

describe("a completion", () => {
  test("is the final answer of a stored run, with the usage of all its agents", async () => {
    const { ask, records } = await chatServer({ pair: TWO });
    const completion = await ask("pair", { temperature: 0, seed: null, n: 1 });
    const [record] = records("pair");
    expect(record).toMatchObject({ status: "completed", input: { data: "Hi" } });
    expect(completion).toMatchObject({
      object: "chat.completion",
      model: "pair",
      choices: [{ index: 0, message: { role: "assistant", content: "big says hello" }, finish_reason: "stop" }],
      usage: { prompt_tokens: 22, completion_tokens: 14, total_tokens: 36 },
      orchestra: { run_id: record.run_id, cost_usd: expect.closeTo(0.036), problems: [], ignored: ["temperature"] },
    });
  });

  test("heads each of several final answers, and hides none that failed", async () => {
    const { ask } = await chatServer({ both: [...ONE, { name: "other", model_profile: "big" }] }, ({ model }) =>
      model === "big" ? vendorError(500) : "fine",
    );
    const completion = await ask("both");
    expect(contentOf(completion)).toMatch(
      /^## only\n\nfine\n\n## other\n\n\[This part failed: .+\]\n\n.*partial.*"other" failed$/s,
    );
    expect(completion.orchestra).toMatchObject({
      status: "completed_with_errors",
      problems: [expect.stringMatching(/^other failed/)],
    });
  });

  test("joins a fan-out's texts, and gives data as JSON", async () => {
    const list = { name: "list", model_profile: "tiny", output_format: "json" };
    const each = { name: "each", model_profile: "big", depends_on: ["list"], fan_out: true };
    const { ask } = await chatServer({ data: [list], spread: [list, each] }, ({ model }) =>
      model === "tiny" ? 'Here: ["a", "b"]' : "piece",
    );
    expect(JSON.parse(contentOf(await ask("data")))).toEqual(["a", "b"]);
    expect(contentOf(await ask("spread"))).toBe("piece\n\npiece");
  });

  test("gives a loop's last answer and a nested ensemble's answers as text, with no wrapper", async () => {
    let calls = 0;
    const both = [...ONE, { name: "other", model_profile: "big" }];
    const { ask } = await chatServer(
      { solo: ONE, again: looped("solo"), deep: nested("again"), both, outer: nested("both") },
      ({ model }) => (model === "big" ? "fine" : `draft ${++calls}`),
    );
    expect(contentOf(await ask("again"))).toBe("draft 2");
    expect(contentOf(await ask("deep"))).toBe("draft 4");
    expect(contentOf(await ask("outer"))).toBe("## only\n\ndraft 5\n\n## other\n\nfine");
  });

  test("is refused before anything is paid for if a later agent has no key", async () => {
    const last = { name: "last", provider: "anthropic", model: "claude-sonnet-5-5", depends_on: ["only"] };
    const { refusal, requests } = await chatServer({ keyless: [...ONE, last] });
    const error = await refusal("keyless");
    expect([error.status, error.code, requests]).toEqual([424, "missing_key", []]);
    expect(error.message).toMatch(/ANTHROPIC_API_KEY.*Nothing was run\.$/s);
  });

  test("says when the answer stops at the token limit, in a nested ensemble or a loop too", async () => {
    const { ask } = await chatServer({ solo: ONE, outer: nested("solo"), again: looped("solo") }, () =>
      pieces(["cut"], "length"),
    );
    for (const model of ["solo", "outer", "again"]) expect((await ask(model)).choices[0].finish_reason).toBe("length");
  });
});

describe("messages", () => {
  async function inputFor(...messages) {
    const { ask, records } = await chatServer({ solo: ONE });
    await ask("solo", { messages });
    return records("solo")[0].input.data;
  }

  test("a lone one is the input as it stands", async () => {
    expect(await inputFor({ role: "system", content: " " }, user("a < b <turnip>\n"))).toBe("a < b <turnip>\n");
  });

  test("earlier ones reach the models as turns, and replace no system prompt", async () => {
    const { ask, requests, records } = await chatServer({ solo: ONE });
    const messages = [
      { role: "system", content: "Be brief." },
      user("One\ntwo"),
      { role: "assistant", content: null, tool_calls: [{ id: "1" }] },
      { role: "tool", content: "3" },
      user([{ type: "text", text: "And?" }]),
    ];
    await ask("solo", { messages });
    expect(records("solo")[0].input.data).toBe("And?");
    expect(requests[0].system).not.toContain("Be brief");
    expect(requests[0].body.messages.filter(({ role }) => role !== "system")).toEqual([
      user("Instructions for this conversation:\nBe brief.\n\nOne\ntwo"),
      { role: "assistant", content: '[tool calls: [{"id":"1"}]]' },
      user("[tool result: 3]\n\nAnd?"),
    ]);
  });

  test("a last turn that is not the user's is not put in the user's mouth", async () => {
    expect(await inputFor(user("Hi"), { role: "assistant", content: "Hello" })).toBe(
      "Write the assistant's next turn.",
    );
  });

  test("Open WebUI's request for a title is one call to the cheapest model, and its question on documents is not", async () => {
    const team = [
      { name: "a", model_profile: "big" },
      { name: "b", model_profile: "cheap" },
    ];
    const { ask, requests } = await chatServer({ team });
    const history = "### Chat History:\n<chat_history>\nUSER: Hi\n</chat_history>";
    await ask("team", { messages: [user(`### Task:\nGenerate a concise, 3-5 word title.\n${history}`)] });
    expect(requests.map(({ model }) => model)).toEqual(["cheap"]);
    await ask("team", { messages: [user(`### Task:\nRespond to the user query.\n<context>\n${history}\n</context>`)] });
    expect(requests).toHaveLength(3);
  });

  test("images reach the models, and the turns say whose they are", async () => {
    const { ask, requests } = await chatServer({ solo: ONE });
    const [first, second] = ["data:image/png;base64,AAAA", `data:image/jpeg;base64,${"B".repeat(8_000_000)}`];
    const image = (url) => ({ type: "image_url", image_url: { url } });
    await ask("solo", { messages: [user([image(first)]), user([{ type: "text", text: "Same?" }, image(second)])] });
    const sent = requests[0].body.messages.at(-1).content.flatMap((part) => part.image_url?.url ?? []);
    expect(sent.length === 2 && sent[0] === first && sent[1] === second).toBe(true);
    expect(requests[0].user).toMatch(/^\[image 1\].+Same\?\n\[image 2\]$/s);
  });

  test("what cannot be read is refused with its place, and nothing runs", async () => {
    const { refusal, requests, url } = await chatServer({ solo: ONE });
    const withImage = (url) => ({ messages: [user([{ type: "image_url", image_url: { url } }])] });
    for (const [more, param] of [
      [{ model: 3 }, "model"],
      [{ messages: [] }, "messages"],
      [{ messages: [user(" ")] }, "messages"],
      [{ messages: [user(7)] }, "messages[0].content"],
      [{ messages: [{ role: "wizard", content: "Hi" }] }, "messages[0].role"],
      [{ messages: [user([{ type: "input_audio" }])] }, "messages[0].content[0].type"],
      [withImage(`${url}/picture.png`), "messages[0].content[0].image_url.url"],
      [withImage("data:image/png;base64,???"), "messages[0].content[0].image_url.url"],
      [{ n: 2 }, "n"],
      [{ tool_choice: "required" }, "tool_choice"],
    ]) {
      expect(await refusal("solo", more)).toMatchObject({ status: 400, type: "invalid_request_error", param });
    }
    for (const body of ["", "{", "null", Buffer.from('"caf\xe9"', "latin1")]) {
      expect((await fetch(`${url}/v1/chat/completions`, { method: "POST", body })).status).toBe(400);
    }
    expect((await (await fetch(`${url}/models`)).json()).error.message).toContain("base URL ends in /v1");
    expect(requests).toEqual([]);
  });
});
