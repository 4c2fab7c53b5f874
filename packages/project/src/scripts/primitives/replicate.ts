import { randomInt } from "node:crypto";
import { DEFAULT_LIMITS } from "@orchestra/core/internal";
import * as z from "zod";
import { wholeNumber } from "../../yaml/values.ts";
import type { Primitive } from "./primitive.ts";

const SEEDS = 1_000_000;

const PARAMETERS = z.object({
  replications: wholeNumber(0).default(1).describe("How many"),
  seed: z.int("write a whole number").optional().describe("The first seed. Without one, each is random"),
});

export const REPLICATE: Primitive<typeof PARAMETERS> = {
  path: "control_flow/replicate_n_times.py",
  description: "List numbered replications with a seed each, to fan out over.",
  parameters: PARAMETERS,
  blank: ({ seed = null }) => ({ replications: [], total_replications: 0, base_seed: seed }),
  run({ replications: total, seed }, { project }) {
    const most = project.settings.limits.maxInstances ?? DEFAULT_LIMITS.maxInstances;
    if (total > most)
      throw new Error(`replications is past the limit of ${most}. Lower it, or raise limits.instances.`);
    const replications = Array.from({ length: total }, (_, index) => ({
      replication_id: index + 1,
      total_replications: total,
      random_seed: seed === undefined ? randomInt(SEEDS) : seed + index,
    }));
    return { replications, total_replications: total, base_seed: seed ?? null };
  },
};
