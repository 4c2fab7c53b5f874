import { randomInt } from "node:crypto";
import { type JsonSchema, type ModelEvent, type ModelRequest, OrchestraError } from "@orchestra/core";
import type { Llama, LlamaGrammar } from "node-llama-cpp";
import { argumentsAsWritten } from "./call-arguments.ts";
import { functionsOf, historyOf } from "./conversation.ts";
import { toGrammarSchema } from "./grammar.ts";
import type { LoadedModel } from "./load.ts";

export const DEFAULT_MAX_TOKENS = 1024;
const DEFAULT_TEMPERATURE = 0.3;
/** Small models fall into loops without one. */
const REPEAT_PENALTY = { penalty: 1.1, lastTokens: 128 };
/** node-llama-cpp starts to drop the oldest tokens when the context is this close to full. */
const CONTEXT_MARGIN = 2;
/** A bare number or string is valid JSON, but not what someone without a schema means. */
const ANY_DOCUMENT = { type: ["object", "array"] };

/** Streams one answer. It ends the moment it is cancelled; the work behind it stops after the current batch. */
export async function* generate(loaded: LoadedModel, request: ModelRequest, seed?: number): AsyncGenerator<ModelEvent> {
  request.signal.throwIfAborted();
  const stop = new AbortController();
  const signal = AbortSignal.any([request.signal, stop.signal]);
  try {
    yield* new ReadableStream<ModelEvent>({
      start(events) {
        signal.addEventListener("abort", () => events.error(signal.reason));
        const emit = (event: ModelEvent): void => {
          if (!signal.aborted) events.enqueue(event);
        };
        answer(loaded, { ...request, signal }, seed, emit)
          .then(() => events.close())
          .catch((error: unknown) => events.error(error));
      },
    }).values({ preventCancel: true });
  } finally {
    stop.abort();
  }
}

async function answer(
  { context, template, sequences }: LoadedModel,
  request: ModelRequest,
  seed: number | undefined,
  emit: (event: ModelEvent) => void,
): Promise<void> {
  const { LlamaChat } = await import("node-llama-cpp");
  const { signal, temperature = DEFAULT_TEMPERATURE, maxTokens = DEFAULT_MAX_TOKENS } = request;
  const chatHistory = historyOf(request);
  const functions = functionsOf(request);
  const { contextText } = template.generateContextState({ chatHistory, availableFunctions: functions });
  const prompt = contextText.tokenize(context.model.tokenizer);
  const room = context.contextSize - CONTEXT_MARGIN - prompt.length;
  const overflow = (): never => {
    const fault = `A prompt of ${prompt.length} tokens leaves no room to answer in a context of ${context.contextSize}.`;
    const advice = "Shorten it, or raise context_size in the profile's options (contextSize in code).";
    throw new OrchestraError("context_overflow", `${fault} ${advice}`);
  };
  if (room < 1) overflow();
  const grammar = request.json && (await grammarFor(context.model.llama, request.json.schema ?? ANY_DOCUMENT, emit));

  await sequences.withPrompt(prompt, signal, async (sequence, cacheReadTokens) => {
    const usedBefore = sequence.tokenMeter.usedOutputTokens;
    const chat = new LlamaChat({ contextSequence: sequence, chatWrapper: template });
    const { metadata, functionCalls = [] } = await chat.generateResponse(chatHistory, {
      signal,
      ...(functions ? { functions } : { grammar }),
      temperature,
      // The library's own default is the time in seconds, which gives parallel agents the same answer.
      seed: seed ?? randomInt(2 ** 31),
      maxTokens: Math.min(maxTokens, room),
      repeatPenalty: REPEAT_PENALTY,
      contextShift: { size: 1, strategy: overflow },
      onResponseChunk: ({ type, text }) => {
        if (text) emit({ type: type === "segment" ? "thinking" : "text", delta: text });
      },
    });
    // The sequence lives on, and would keep every chat that it had.
    chat.dispose();
    for (const { functionName: name, params, raw } of functionCalls) {
      emit({ type: "tool-call", name, arguments: argumentsAsWritten(params, raw.toString()) });
    }
    const outputTokens = sequence.tokenMeter.usedOutputTokens - usedBefore;
    emit({ type: "usage", inputTokens: prompt.length, outputTokens, cacheReadTokens });
    if (metadata.stopReason !== "maxTokens") return emit({ type: "finish", reason: "stop" });
    emit({ type: "finish", reason: "length", detail: room < maxTokens ? "context_size" : "max_tokens" });
  });
}

async function grammarFor(llama: Llama, schema: JsonSchema, emit: (event: ModelEvent) => void): Promise<LlamaGrammar> {
  // The library's types describe only schemas that are known at compile time.
  const compile = async (from: JsonSchema): Promise<LlamaGrammar> =>
    llama.createGrammarForJsonSchema(toGrammarSchema(from) as never);
  try {
    return await compile(schema);
  } catch {
    emit({ type: "warning", message: "llama.cpp cannot follow this schema, so the answer is held only to JSON." });
    return compile({});
  }
}
