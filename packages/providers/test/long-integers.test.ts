import { ensemble, memoryJournal, tool } from "@orchestra/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { TOOL_WIRES } from "./fakes/tool-wires.ts";
import { answer, fake } from "./fakes/wires.ts";

const ID = "1234567890123456789";

it.each(TOOL_WIRES)("$wire.name passes a 19-digit id to a tool, and back to the model after a resume", async (each) => {
  const { wire, calling } = each;
  // The fakes parse what they are given, so the digits go in afterwards.
  const calls = calling([{ id: "call_a", name: "find", written: '{"id":777777}' }]);
  const frames = calls.map((frame) => frame.replace("777777", ID)).flatMap((frame) => frame.match(/.{1,50}/gs));
  const { model, requests } = await fake(wire, (_, index) => (index === 0 ? { frames } : answer(wire, "Found")));
  const seen = [];
  const find = tool({ description: "Finds.", input: z.object({ id: z.number() }), run: ({ id }) => seen.push(id) });
  const journal = memoryJournal();
  for (const maxSteps of [1, 2]) {
    await ensemble("e").agent("a", { model, tools: { find }, maxSteps }).run("Hi", { journal }).result;
  }
  expect(seen).toEqual([BigInt(ID)]);
  expect(requests).toHaveLength(2);
  expect(requests[1].text).toMatch(new RegExp(`"id\\\\?":${ID}}`));
});
