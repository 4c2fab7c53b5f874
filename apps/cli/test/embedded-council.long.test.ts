import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { onSmallModel } from "../../../scripts/small-model.ts";
import { sandbox } from "./support/sandbox.ts";

it("with no key, suggests a council on the embedded model, which runs", { timeout: 600_000 }, async () => {
  const box = sandbox({}, onSmallModel());
  const refused = await box.run(["council", "--user-message", "Why?"]);
  expect([refused.status, existsSync(box.path(".orchestra"))]).toEqual([2, false]);
  expect(refused.stderr).toContain("OPENROUTER_API_KEY");
  const words = refused.stderr.slice(refused.stderr.lastIndexOf("orchestra council")).match(/"[^"]*"|[^\s\\]+/g);
  const suggested = words.slice(1).map((word) => word.replaceAll('"', ""));
  const { status, json } = await box.run([...suggested, "--max-tokens", "24", "--allow-partial"]);
  expect(status).toBe(0);
  expect(json().assessments.map(({ model_name }) => model_name)).toEqual(Array(3).fill("SmolLM2-135M-Instruct"));
  expect(
    json()
      .assessments.map(({ result_json }) => result_json)
      .join(),
  ).toMatch(/sky|blue|light/i);
  expect([json().peer_reviews.length, json().meta.usage.stage3.calls, json().meta.usage.total.cost_usd]).toEqual([
    3, 1, 0,
  ]);
});
