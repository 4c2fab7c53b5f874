import type { GenerateContentConfig, GenerateContentParameters } from "@google/genai";
import type { ModelRequest } from "@orchestra/core";
import { suggest } from "@orchestra/core/report";
import type { BuiltRequest, Target } from "../model/vendor.ts";
import { noTemperature, schemaNotEnforced, type Warning } from "../model/warnings.ts";
import { GEMINI_SCHEMA } from "../schema/dialects.ts";
import { fitSchema } from "../schema/fit.ts";
import { toolSchema } from "../schema/tool-schema.ts";
import { toContents } from "./gemini-contents.ts";

/** From 3.5 Flash-Lite and 3.6 on, a temperature is accepted and has no effect. */
const IGNORES_TEMPERATURE = /gemini-(3\.5-flash-lite|3\.[6-9]|[4-9]|flash(-lite)?-latest)/;

/** The fields of `config` that a user may set. The SDK drops any other without a word. */
const OPTIONS: readonly string[] = [
  ...(["temperature", "topP", "topK", "seed", "presencePenalty", "frequencyPenalty", "stopSequences"] as const),
  ...(["maxOutputTokens", "thinkingConfig", "responseLogprobs", "logprobs", "generationOutputConfig"] as const),
  ...(["responseMimeType", "responseSchema", "responseJsonSchema", "responseModalities", "mediaResolution"] as const),
  ...(["systemInstruction", "cachedContent", "tools", "toolConfig", "automaticFunctionCalling"] as const),
  ...(["safetySettings", "modelArmorConfig", "enableEnhancedCivicAnswers", "labels", "store", "serviceTier"] as const),
  ...(["routingConfig", "modelSelectionConfig", "continuationToken"] as const),
  ...(["speechConfig", "audioTimestamp", "audioTranscriptionConfig", "imageConfig"] as const),
] satisfies (keyof GenerateContentConfig)[];

export function toGeminiRequest(request: ModelRequest, target: Target): BuiltRequest<GenerateContentParameters> {
  const warnings = unknownOptions(target);
  const schema = request.json?.schema && fitSchema(request.json.schema, GEMINI_SCHEMA);
  if (request.json?.schema && !schema) warnings.push(schemaNotEnforced(target));
  const temperature = request.temperature ?? (target.options.temperature as number | undefined);
  const isIgnored = temperature !== undefined && IGNORES_TEMPERATURE.test(target.id);
  if (isIgnored) warnings.push(noTemperature(target));

  const config: GenerateContentConfig = {
    ...target.options,
    temperature: isIgnored ? undefined : temperature,
    ...(request.system && { systemInstruction: request.system }),
    ...(request.maxTokens !== undefined && { maxOutputTokens: request.maxTokens }),
    ...(request.json && { responseMimeType: "application/json", responseJsonSchema: schema }),
    ...toolFields(request),
    // Only one answer is read, and each further one would be billed past the call's reservation.
    candidateCount: undefined,
  };
  return { body: { model: target.id, contents: toContents(request.messages), config }, warnings };
}

function unknownOptions({ provider, id, options }: Target): Warning[] {
  const unknown = Object.keys(options).filter((name) => !OPTIONS.includes(name));
  return unknown.map((name) => {
    const guess = suggest(
      name.replaceAll(/_(\w)/g, (_, letter: string) => letter.toUpperCase()),
      OPTIONS,
    );
    const hint = guess.endsWith("?") ? `; ${guess}` : ".";
    return { type: "warning", message: `${provider} ${id} was not sent the option "${name}", which it lacks${hint}` };
  });
}

/** Forbidden tools are left out, since some models refuse tools beside JSON mode. */
function toolFields({ tools, toolChoice }: ModelRequest): Pick<GenerateContentConfig, "tools"> {
  if (!tools?.length || toolChoice === "none") return {};
  const functionDeclarations = tools.map(({ inputSchema, ...tool }) => ({
    ...tool,
    parametersJsonSchema: toolSchema(inputSchema, GEMINI_SCHEMA),
  }));
  return { tools: [{ functionDeclarations }] };
}
