import { ensemble, type LoopResult } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

const model = scriptedModel("");
const Label = z.object({ label: z.string() });
const gated = ensemble("e").step("gate", () => ({ ok: true, target: "count" as "count" | "label", items: [1, 2] }));
const count = ensemble("count").step("n", ({ input }) => input.length);
const label = ensemble("label").agent("l", { model, output: Label });

test("a cascade and a vote give their output's type, and a check is given it", async () => {
  const { outputs } = await gated
    .cascade("one", {
      output: Label,
      answer: { field: "label" },
      tiers: [
        {
          models: [model],
          accept: (reply, { input }) => {
            expectTypeOf(reply).toEqualTypeOf<{ label: string }>();
            return reply.label === input;
          },
        },
        { models: [{ model, temperature: 1 }], accept: { judge: model } },
      ],
    })
    .vote("many", {
      models: [model],
      samples: 3,
      dependsOn: ["gate"],
      inputKey: "items",
      fanOut: true,
      prompt: ({ input }) => input.toFixed(),
    })
    .run("").result;
  expectTypeOf(outputs.one).toEqualTypeOf<{ label: string }>();
  expectTypeOf(outputs.many).toEqualTypeOf<(string | null)[]>();
  // @ts-expect-error there is no such rule
  gated.cascade("a", { tiers: [{ models: [model], accept: "agreed" }] });
  // @ts-expect-error there is no such rule
  gated.vote("a", { models: [model], answer: "first_number" });
});

test("a condition sees whole dependencies or one item, and must give a boolean", () => {
  gated.agent("a", {
    model,
    dependsOn: ["gate"],
    inputKey: "items",
    fanOut: true,
    when: ({ dependencies }) => dependencies.gate.ok,
    whenItem: ({ input }) => {
      expectTypeOf(input).toEqualTypeOf<number>();
      return input > 1;
    },
  });
  // @ts-expect-error there is no such key
  gated.step("a", { dependsOn: ["gate"], when: ({ dependencies }) => dependencies.gate.okay }, () => 1);
  // @ts-expect-error a promise is always truthy
  gated.agent("a", { model, when: async () => true });
  // @ts-expect-error there is no such scope
  gated.agent("a", { model, dependsOn: ["gate"], inputScope: "deps" });
});

test("a loop carries its body's input, and gives its body's answer", async () => {
  const { outputs } = await gated
    .loop("a", count, {
      maxIterations: 3,
      until: ({ output, outputs }) => output > outputs.n,
      carry: ({ input, output }) => input.repeat(output),
    })
    .run("").result;
  expectTypeOf(outputs.a).toEqualTypeOf<LoopResult<number>>();
  // @ts-expect-error the body takes text
  gated.loop("a", count, { maxIterations: 3, carry: ({ output }) => output });
  // @ts-expect-error a loop needs a bound
  gated.loop("a", count, { until: () => true });
});

test("a dispatch names one of its targets, and gives the answer of any", async () => {
  const { outputs } = await gated
    .dispatch(
      "a",
      { count, label },
      { dependsOn: ["gate"], inputKey: "items", to: ({ dependencies }) => dependencies.gate.target },
    )
    .run("").result;
  expectTypeOf(outputs.a).toEqualTypeOf<number | { label: string }>();
  gated.dispatch("a", { count, label }, { to: () => "count", prompt: () => "text" });
  // @ts-expect-error there is no such target
  gated.dispatch("a", { count, label }, { to: () => "cuont" });
  // @ts-expect-error the targets take text
  gated.dispatch("a", { count, label }, { to: () => "count", prompt: () => 1 });
});
