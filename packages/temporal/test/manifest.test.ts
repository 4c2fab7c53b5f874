import { BUCKETS, gateText } from "@orchestra/core/internal";
import { expect, test } from "vitest";
import { projectWith } from "../../project/test/support/project.ts";
import { differences, manifestOf } from "../src/state/manifest.ts";

async function manifestWith(score) {
  const zeros = Array(BUCKETS).fill(0);
  const project = projectWith({
    ".orchestra/config.yaml": "model_profiles: { a: { provider: ollama, model: tiny } }",
    ".orchestra/ensembles/e.yaml":
      "agents: [{ name: x, cascade: [{ model_profiles: a, accept: { gate: g.json, threshold: 0 } }] }]",
    ".orchestra/ensembles/g.json": gateText({ format: 1, terms: [score, 0, 0, 0, 0], gain: zeros, cost: zeros }),
  });
  return manifestOf((await project.load("e")).graph).ensembles;
}

test("a worker whose gate has other weights differs from the caller", async () => {
  const caller = await manifestWith(0);
  expect(differences(caller, await manifestWith(0))).toEqual([]);
  expect(differences(caller, await manifestWith(1))).toEqual(['the gate of "x/tier-1"']);
});
