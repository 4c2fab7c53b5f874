import { expect, it } from "vitest";
import { modelServer } from "../../runtime/test/support/model-server.ts";
import { fanOutOver, fleet, onTemporal, projectOf, recordOf } from "./support/fleet.ts";

const paid = { provider: "ollama", model: "tiny", input_cost_per_token: 0, output_cost_per_token: 1 };

onTemporal("caps on Temporal", () => {
  it("hold for each run of a nested ensemble, over all workers and across a resume", async () => {
    const ollama = await modelServer();
    // A call reserves $10 and costs $7.
    const child = {
      max_cost: 20,
      agents: ["a", "b", "c"].map((name) => ({ name, model_profile: "paid", max_tokens: 10 })),
    };
    const [items] = fanOutOver(3);
    const outer = [items, { name: "each", ensemble: "child", depends_on: ["items"], fan_out: true }];
    const files = projectOf({ outer }, { paid }, { ".orchestra/ensembles/child.yaml": JSON.stringify(child) });
    const { worker, invoke, resume } = await fleet(files, { ollama });
    await Promise.all([worker(), worker()]);
    const { needs } = await recordOf(invoke("outer", "q"), 3);
    expect(needs.map(({ within }) => within)).toEqual(["each[0]", "each[1]", "each[2]"]);
    await recordOf(resume(), 3);
    expect(ollama.requests).toHaveLength(6);
  });

  it("ask again for an answer that its share cut", async () => {
    let billed = 0;
    const ollama = await modelServer(({ user, body }) => {
      const [length, limit] = [user === "0" ? 12_000 : 50, body.options.num_predict];
      const eval_count = Math.min(length, limit);
      billed += eval_count;
      const [content, done_reason] = length > limit ? ["cut", "length"] : ["whole", "stop"];
      const last = { message: { content }, done: true, done_reason, prompt_eval_count: 1, eval_count };
      return { status: 200, body: `${JSON.stringify(last)}\n` };
    });
    const { worker, invoke } = await fleet(projectOf({ many: fanOutOver(8, { model_profile: "paid" }) }, { paid }), {
      ollama,
    });
    await worker();
    const { results, budget } = await recordOf(invoke("many", "--max-cost", "40000"));
    expect([results.each.response, budget.charged_cost_usd]).toEqual([Array(8).fill("whole"), billed]);
    expect(billed).toBeLessThanOrEqual(40_000);
  });
});
