import { ensemble } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

const model = scriptedModel("");
const Finding = z.object({ line: z.number() });
const Verdict = z.object({ approve: z.boolean() });

const review = ensemble("code-review")
  .step("files", ({ input }) => input.split("\n"))
  .agent("findings", { model, dependsOn: ["files"], fanOut: true, output: Finding })
  .agent("verdict", { model, dependsOn: ["findings"], output: Verdict });

test("outputs have their agents' types", async () => {
  const { outputs } = await review.run("diff").result;
  expectTypeOf(outputs.files).toEqualTypeOf<string[]>();
  expectTypeOf(outputs.findings).toEqualTypeOf<({ line: number } | null)[]>();
  expectTypeOf(outputs.verdict).toEqualTypeOf<{ approve: boolean }>();
  // @ts-expect-error there is no such agent
  outputs.verdikt;
});

test("a model with no schema gives text, and json gives unknown", async () => {
  const { outputs } = await ensemble("e").agent("a", { model }).agent("b", { model, output: "json" }).run("").result;
  expectTypeOf(outputs.a).toEqualTypeOf<string>();
  expectTypeOf(outputs.b).toBeUnknown();
});

test("a misspelt dependency does not compile", () => {
  // @ts-expect-error
  review.agent("next", { model, dependsOn: ["verdikt"] });
  // @ts-expect-error
  review.step("next", { dependsOn: ["files", "finding"] }, () => 1);
  // @ts-expect-error
  review.ensemble("next", review, { dependsOn: ["file"] });
});

test("a dependency is optional only where the agent could run without it", () => {
  review.step("one", { dependsOn: ["verdict"] }, ({ dependencies }) => {
    expectTypeOf(dependencies).toEqualTypeOf<{ verdict: { approve: boolean } }>();
  });
  review.step("two", { dependsOn: ["verdict", "files"] }, ({ dependencies }) => {
    expectTypeOf(dependencies).toEqualTypeOf<{ verdict?: { approve: boolean }; files?: string[] }>();
  });
});

test("an instance's input is one piece, with or without a key", () => {
  review.step("each", { dependsOn: ["findings"], fanOut: true }, ({ input, baseInput }) => {
    expectTypeOf(input).toEqualTypeOf<{ line: number }>();
    expectTypeOf(baseInput).toEqualTypeOf<string>();
  });
  ensemble("e")
    .step("piles", async () => ({ bugs: [1, 2], title: "" }))
    .agent("each", {
      model,
      dependsOn: ["piles"],
      inputKey: "bugs",
      fanOut: true,
      prompt: ({ input }) => {
        expectTypeOf(input).toEqualTypeOf<number>();
        return input.toFixed();
      },
    });
});

test("a nested ensemble gives its final agent's value, or several by name", async () => {
  const forked = review.step("count", { dependsOn: ["files"] }, () => 1);
  const { outputs } = await ensemble("e").ensemble("one", review).ensemble("two", forked).run("").result;
  expectTypeOf(outputs.one).toEqualTypeOf<{ approve: boolean }>();
  expectTypeOf(outputs.two).toEqualTypeOf<{ verdict?: { approve: boolean }; count?: number }>();
});

test("the input and the events are typed", () => {
  // @ts-expect-error the input is a number
  ensemble<number>("e").run("1");
  review.run("").on("text", ({ agent, delta }) => expectTypeOf([agent, delta]).toEqualTypeOf<string[]>());
  // @ts-expect-error there is no such event
  review.run("").on("txt", () => {});
});

test("an instance is given null only where it copes with a gap in the fan-out that feeds it", () => {
  const fed = { dependsOn: ["findings"], fanOut: true } as const;
  review.step("next", fed, ({ input }) => expectTypeOf(input).toEqualTypeOf<{ line: number }>());
  review.step("next", { ...fed, allowPartial: true }, ({ input }) =>
    expectTypeOf(input).toEqualTypeOf<{ line: number } | null>(),
  );
  review.step("next", { dependsOn: ["verdict"], allowPartial: true }, ({ dependencies }) =>
    expectTypeOf(dependencies.verdict).toEqualTypeOf<{ approve: boolean } | undefined>(),
  );
  ensemble("e")
    .step("list", () => ["a", null])
    .step("each", { dependsOn: ["list"], fanOut: true }, ({ input }) =>
      expectTypeOf(input).toEqualTypeOf<string | null>(),
    );
});
