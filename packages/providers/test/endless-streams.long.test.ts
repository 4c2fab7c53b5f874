import { describe, expect, it } from "vitest";
import { runAlone } from "./ask.ts";
import { choice, fake, WIRES } from "./fakes/wires.ts";

function* forEver(start, frame) {
  yield* start;
  // Bounded, as the fake server writes on after its client has gone.
  for (let bytes = 0; bytes < 48e6; bytes += frame.length) yield frame;
}

const BULK = "x".repeat(50_000);

async function refusalOf(wire, start, frame) {
  const { model } = await fake(wire, () => ({ frames: forEver([...wire.start, ...start], frame), end: "hang" }));
  const { agents, charged } = await runAlone(model, { maxTokensTotal: 1000 }).result;
  // It is not tried again, and counts at its reservation.
  expect([agents.a.error.code, agents.a.usage.calls, charged.tokens]).toEqual(["limit_exceeded", 1, 1000]);
  return agents.a.error.message;
}

describe.each(Object.values(WIRES))("$name", { timeout: 60_000 }, (wire) => {
  it.each(["text", "thinking"])("is refused when its %s never ends", async (kind) => {
    expect(await refusalOf(wire, [], wire[kind](BULK))).toContain("4 million characters");
  });

  it("is refused when one line never ends", async () => {
    expect(await refusalOf(wire, ["data: "], BULK)).toContain("passed 4 MB");
  });
});

it.each([
  ["a tool call", choice({ tool_calls: [{ index: 0, function: { arguments: BULK } }] }), "passed 32 MB"],
  ["comments", `: ${BULK}\n\n`, "passed 32 MB"],
  ["the lines of one event", `data: {"a":"${BULK}"}\n`, "passed 4 MB"],
])("a stream is refused when it holds %s without end", { timeout: 60_000 }, async (_, frame, said) => {
  expect(await refusalOf(WIRES.compatible, [], frame)).toContain(said);
});
