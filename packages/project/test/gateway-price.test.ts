import { loadEnsemble } from "@orchestra/project";
import { expect, it } from "vitest";
import { serve } from "../../providers/test/fakes/server.ts";
import { WIRES } from "../../providers/test/fakes/wires.ts";
import { projectWith } from "./support/project.ts";

it("stops taking a profile's model for free once its gateway on loopback has billed a call", async () => {
  const wire = WIRES.compatible;
  const { url, requests } = await serve(() => ({ frames: [wire.text("Hello"), ...wire.end("stop", { cost: 0.25 })] }));
  const { open } = projectWith({
    ".orchestra/config.yaml": `model_profiles: {smart: {provider: openai-compatible, model: smart, base_url: "${url}"}}`,
    ".orchestra/ensembles/chain.yaml":
      "agents: [{name: a, model_profile: smart}, {name: b, model_profile: smart, depends_on: [a]}]",
  });
  const { usage } = await (await loadEnsemble(open(), "chain")).run("Hi", { maxCost: 0.1 }).result;
  expect([usage.costUsd, requests.length]).toEqual([0.25, 1]);
});
