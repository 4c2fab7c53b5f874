import { OrchestraError } from "@orchestra/core";
import {
  type CouncilRequest,
  invoke,
  type LoadedCouncil,
  loadCouncil,
  openCouncilRun,
  weightsNamedBy,
} from "@orchestra/runtime";
import * as z from "zod";
import { attendRun, CAPS, REUSE } from "../runs/attend.ts";
import { RUN_REPORT, reportBlocks } from "../runs/report.ts";
import { defineTool } from "../tool.ts";
import { CONVERSATION, conversationOf } from "./conversation.ts";
import { lines, map } from "./fields.ts";
import { FILES, withFiles } from "./files.ts";

const KEY_HINT = 'To run a council on this machine, with no key, set models to ["local", "local", "local"].';

export const runCouncil = defineTool({
  name: "run_council",
  title: "Ask a council of models",
  effect: "asks",
  description:
    "Puts one question to several models, has them rank each other's answers blind, and has a chairman write " +
    "final_result. Use it for a decision that deserves a second opinion: n models make about 2n + 1 calls. The models " +
    "see only what you send. If partial or degraded is true, tell the user: missing says what a partial result " +
    "lacks, meta.failures who failed, and meta.written_by who wrote the result.",
  input: {
    prompt: z.string().regex(/\S/, "give a question").describe("The question, with all the context that it needs."),
    files: FILES,
    ...CONVERSATION,
    system_prompt: z.string().optional().describe("Standing instructions for every member."),
    models: lines
      .min(1)
      .optional()
      .describe(
        "The members: profiles, provider:model, or vendor/model at OpenRouter. Default: the user's saved council, or else paid models at OpenRouter.",
      ),
    chairman: z
      .string()
      .optional()
      .describe("Who writes the result. Default: the first of models, or else the saved chairman."),
    deputy: z.string().optional().describe("Who writes it if the chairman fails."),
    output_schema: map.optional().describe("A JSON Schema for the answers and the result. Without it they are text."),
    max_tokens: z.int().min(1).optional().describe("The longest answer of each call."),
    quorum: z.int().min(1).optional().describe("The fewest answers to go on with. Default: 1."),
    aggregation: z.enum(["average", "kemeny"]).optional().describe("How the rankings are combined."),
    discard_self_votes: z.boolean().optional().describe("Takes each reviewer's own answer off its ranking."),
    stop_on_agreement: z
      .union([z.boolean(), lines])
      .optional()
      .describe("Skips the review if all answers are equal, or if these keys of theirs are."),
    review_system_prompt: z.string().optional().describe("Standing instructions for the reviewers."),
    reuse: REUSE,
    ...CAPS,
  },
  output: RUN_REPORT,
  content: reportBlocks,
  run: (args, call) =>
    attendRun(call, args, async (warnings) => {
      const { project } = call;
      const { models: members, deputy, quorum, aggregation } = args;
      const prompt = await withFiles(call, args.prompt, args.files, warnings);
      const { run, given } = await conversationOf(call, args, prompt);
      const request: CouncilRequest = {
        prompt,
        system: args.system_prompt,
        members,
        // A saved chairman may be a paid model, which whoever names the members has not chosen.
        chairman: args.chairman ?? members?.[0],
        deputy,
        output: args.output_schema ?? (run ? undefined : "text"),
        maxTokens: args.max_tokens,
        quorum,
        aggregation,
        discardSelfVotes: args.discard_self_votes,
        stopOnAgreement: args.stop_on_agreement,
        reviewSystem: args.review_system_prompt,
      };
      const council = run
        ? (await openCouncilRun(project, run.folder, request)).ensemble
        : await loadCouncil(project, request);
      if (!call.isTrusted) refuseNewWeights(council, [...(members ?? []), args.chairman, deputy]);
      return (controls) => invoke(project, council, { ...controls, ...given, keyHint: KEY_HINT, reuse: args.reuse });
    }),
});

/** `local:PATH` would load any file, or download any model, into this process. */
function refuseNewWeights(council: LoadedCouncil, named: readonly (string | undefined)[]): void {
  const weights = weightsNamedBy(council).find((name) => named.includes(name));
  if (weights === undefined) return;
  const remedy = "Name a profile, such as local.";
  throw new OrchestraError("authentication", `A client that may not write cannot load "${weights}". ${remedy}`);
}
