import * as z from "zod";

/** Checks a `CouncilRequest`. Every key may be absent. */
export const COUNCIL_REQUEST = z
  .object({
    /** The question. It becomes the default input of the run. */
    prompt: z.string(),
    system: z.string(),
    /** Default: the saved members. */
    members: z.array(z.string()).readonly(),
    /** Default: the saved chairman, or else the first member. */
    chairman: z.string(),
    deputy: z.string(),
    /** A JSON Schema, `"text"`, or `"json"` for an object of any shape, which is the default. */
    output: z.union([z.enum(["json", "text"]), z.record(z.string(), z.unknown()).readonly()]),
    maxTokens: z.int().min(1),
    quorum: z.int().min(1),
    aggregation: z.enum(["average", "kemeny"]),
    discardSelfVotes: z.boolean(),
    stopOnAgreement: z.union([z.boolean(), z.array(z.string()).readonly()]),
    reviewSystem: z.string(),
  })
  .partial()
  .readonly();

/** A council as plain JSON, so that it can be stored and sent. Each model is a profile or a model's name. */
export type CouncilRequest = z.output<typeof COUNCIL_REQUEST>;
