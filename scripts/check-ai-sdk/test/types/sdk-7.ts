import { ensemble } from "@orchestra/core";
import { fromAiSdk, toAiSdk } from "@orchestra/providers";
import { type LanguageModel, tool } from "ai-7";
import { createOpenAICompatible } from "compatible-7";
import * as z from "zod";

const model = fromAiSdk(createOpenAICompatible({ name: "acme", baseURL: "" })("m"));
const double = tool({ inputSchema: z.object({ n: z.number() }), execute: ({ n }) => 2 * n });

export const asModel: LanguageModel = toAiSdk(ensemble("e").agent("reply", { model, tools: { double } }));
