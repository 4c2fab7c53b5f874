import { mkdtempSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ensemble } from "@orchestra/core";
import { expect, test } from "vitest";
import { DEFAULT_MODEL, FALLBACK_MODELS } from "../src/fetch/default-models.ts";
import { fetchModel, local } from "../src/index.ts";
import { checkpoint } from "./checkpoint.ts";
import { startHub } from "./loopback-hub.ts";

const [FIRST, SECOND] = FALLBACK_MODELS;

async function fetchDefault(hub, env) {
  const notices = [];
  const path = await fetchModel("default", { ...hub.options(env), warn: (notice) => notices.push(notice) });
  return { file: basename(path), notices };
}

const fallback = (repo, why) => ({
  file: `${basename(repo)}.Q8_0.gguf`,
  notices: [expect.stringMatching(new RegExp(`${repo}.*${why}`))],
});

test.each([403, 404])("falls back with a notice when the hub answers %i for the default", async (status) => {
  const hub = await startHub({ [DEFAULT_MODEL]: status, ...checkpoint(FIRST), ...checkpoint(SECOND) });
  expect(await fetchDefault(hub)).toEqual(fallback(FIRST, "does not serve"));
});

test("goes on to the second fallback, and does not download it twice", async () => {
  const hub = await startHub(checkpoint(SECOND));
  await fetchDefault(hub);
  hub.downloads.length = 0;
  expect(await fetchDefault(hub)).toEqual(fallback(SECOND, "does not serve"));
  expect(hub.downloads).toEqual([]);
});

test.each([401, 429, 500])("does not fall back when the hub answers %i", async (status) => {
  const hub = await startHub({ [DEFAULT_MODEL]: status, ...checkpoint(FIRST) });
  await expect(fetchDefault(hub)).rejects.toThrow(`answered ${status}`);
  expect(hub.downloads).toEqual([]);
});

test("moves to the default once the hub serves it, and then stops asking", async () => {
  const hub = await startHub(checkpoint(FIRST));
  await fetchDefault(hub);
  hub.files[DEFAULT_MODEL] = "GGUF";
  expect(await fetchDefault(hub)).toEqual({ file: basename(DEFAULT_MODEL), notices: [] });
  hub.requests.length = 0;
  expect(await fetchDefault(hub)).toEqual({ file: basename(DEFAULT_MODEL), notices: [] });
  expect(hub.requests).toEqual([]);
});

test.each([
  ["down", (hub) => hub.stop()],
  ["silent", (hub) => Object.assign(hub.files, { [DEFAULT_MODEL]: "silent" })],
])("uses a cached fallback, with a notice, when the hub is %s", async (_, breakHub) => {
  const hub = await startHub(checkpoint(SECOND));
  await fetchDefault(hub);
  breakHub(hub);
  expect(await fetchDefault(hub)).toEqual(fallback(SECOND, "cached"));
});

test("makes no request under HF_HUB_OFFLINE", async () => {
  const hub = await startHub(checkpoint(FIRST));
  await expect(fetchDefault(hub, { HF_HUB_OFFLINE: "1" })).rejects.toThrow(/HF_HUB_OFFLINE is set/);
  await fetchDefault(hub);
  hub.requests.length = 0;
  expect(await fetchDefault(hub, { HF_HUB_OFFLINE: "1" })).toEqual(fallback(FIRST, "cached"));
  expect(hub.requests).toEqual([]);
});

test("says what to do with nothing cached and a hub that serves nothing, or no hub", async () => {
  const hub = await startHub();
  const unavailable = (pattern) => ({ code: "model_unavailable", message: expect.stringMatching(pattern) });
  await expect(fetchDefault(hub)).rejects.toMatchObject(unavailable(/serves none.*ORCHESTRA_LOCAL_MODEL/));
  hub.stop();
  await expect(fetchDefault(hub)).rejects.toMatchObject(unavailable(/cannot be reached.*ORCHESTRA_LOCAL_MODEL/));
});

/** How many calls the store answers, for a model that loads nothing and always says the same. */
async function storedCalls(model, answerStore, dryRun) {
  const events = [
    { type: "text", delta: "Hi" },
    { type: "finish", reason: "stop" },
  ];
  const stream = async function* () {
    yield* events;
  };
  const built = ensemble("e").agent("a", { model: { ...model, prepare: undefined, stream } });
  return (await built.run("Hello", { answerStore, dryRun }).result).fromStore.calls;
}

test("a fallback's stored answers are not taken for the default's", async () => {
  const [hub, store] = [await startHub(checkpoint(FIRST)), new Map()];
  // Each token stands for a new process, which looks for the model again.
  const ask = (token, dryRun) => storedCalls(local("default", hub.options({ HF_TOKEN: token })), store, dryRun);
  expect([await ask("a"), await ask("b"), await ask("c", true)]).toEqual([0, 1, 1]);
  hub.files[DEFAULT_MODEL] = "GGUF";
  expect([await ask("d"), await ask("e")]).toEqual([0, 1]);
});

test("stored answers go by the seed, and by the file as it is now", async () => {
  const [path, store] = [join(mkdtempSync(join(process.env.HOME, "weights-")), "own.gguf"), new Map()];
  writeFileSync(path, "GGUF");
  const ask = (seed, token) => storedCalls(local(path, { seed, env: { HF_TOKEN: token } }), store);
  expect([await ask(1, "a"), await ask(1, "b"), await ask(2, "b")]).toEqual([0, 1, 0]);
  writeFileSync(path, "GGUF, retrained");
  expect(await ask(1, "c")).toBe(0);
});
