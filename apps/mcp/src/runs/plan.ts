import type { CallToolResult } from "@modelcontextprotocol/server";
import type { BatchPlanOptions } from "@orchestra/runtime";
import * as z from "zod";
import { type Call, jsonBlock } from "../tool.ts";
import { RUN_REPORT, type RunReport, reportBlocks } from "./report.ts";

export const PLAN = z
  .boolean()
  .optional()
  .describe("Runs nothing, and gives only plan: the likely cost with its range, the calls reused, and the ceilings.");

export const BATCH = z
  .union([z.boolean(), z.enum(["no-wait", "cancel"])])
  .optional()
  .describe(
    "Uses the vendors' batch APIs: half the price, and up to a day for each wave of calls. true waits. Prefer no-wait, " +
      "which stops once they are submitted: the same call later collects. cancel cancels them at the vendor.",
  );

/** The result of a tool that takes `plan`: a run's report, or else the plan alone. */
export const REPORT_OR_PLAN = {
  ...z.object(RUN_REPORT).partial().shape,
  plan: z.unknown().optional().describe("With the argument plan, the only field. Its likely has the expected cost"),
};

export const reportOrPlanBlocks = (result: { readonly plan?: unknown }): CallToolResult["content"] =>
  result.plan ? [jsonBlock(result)] : reportBlocks(result as RunReport);

export function planOptionsOf(
  args: {
    readonly max_cost?: number;
    readonly max_tokens_total?: number;
    readonly fresh?: boolean;
    readonly batch?: BatchPlanOptions["batch"];
  },
  { signal }: Call,
): BatchPlanOptions {
  return {
    maxCost: args.max_cost,
    maxTokensTotal: args.max_tokens_total,
    reuse: args.fresh ? "fresh" : true,
    batch: args.batch,
    signal,
  };
}
