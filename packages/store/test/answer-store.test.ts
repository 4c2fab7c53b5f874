import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensemble } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { expect, it } from "vitest";
import { openAnswerStore } from "../src/index.ts";

it("answers a later run from the file", async () => {
  const path = join(mkdtempSync(join(tmpdir(), "answers-")), "a.db");
  const model = scriptedModel(["one", "two"], { price: () => 0.1 });
  const asked = ensemble("e").agent("a", { model });
  await asked.run("x", { answerStore: openAnswerStore(path) }).result;
  const again = await asked.run("x", { answerStore: openAnswerStore(path) }).result;
  expect([again.outputs.a, again.usage.calls, again.fromStore.costUsd]).toEqual(["one", 0, 0.1]);
});
