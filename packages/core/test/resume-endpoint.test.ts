import { ensemble, memoryJournal } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { expect, test } from "vitest";

async function callsAfterMoving(before, after) {
  const journal = memoryJournal();
  const run = (server) =>
    ensemble("e")
      .agent("a", { model: { ...scriptedModel("hi"), ...server } })
      .run("q", { journal }).result;
  await run(before);
  return (await run(after)).usage.calls;
}

test.each([
  ["http://localhost:8080/v1", "http://localhost:8081/v1", 1],
  ["https://one.example/v1", "https://two.example/v1", 1],
  ["https://one.example/a/v1", "https://one.example/b/v1", 1],
  ["http://localhost:11434", "http://127.0.0.1:11434/", 0],
  ["http://0.0.0.0:11434", "http://[::1]:11434", 0],
  ["https://one.example/v1", "https://ONE.example:443/v1/", 0],
  ["https://me:old@one.example/v1?key=old", "https://me:new@one.example/v1?key=new", 0],
])("a model moved from %s to %s is asked %i more times", async (before, after, calls) => {
  expect(await callsAfterMoving({ endpoint: before }, { endpoint: after })).toBe(calls);
});

test("an address that moves from a variable to baseUrl is the same address", async () => {
  const endpoint = "https://one.example/v1";
  expect(await callsAfterMoving({ endpoint, settings: {} }, { endpoint, settings: { baseUrl: endpoint } })).toBe(0);
});
