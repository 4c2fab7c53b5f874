import { realpath } from "node:fs/promises";
import { basename } from "node:path";
import { OrchestraError, type Preparation } from "@orchestra/core";
import { forgetPipe } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import type { ChatWrapper, Llama, LlamaContext, LlamaModel } from "node-llama-cpp";
import { SEQUENCES, THREADS } from "./capacity.ts";
import { SequencePool } from "./sequence-pool.ts";
import { SharedWork } from "./shared-work.ts";
import { templateOf } from "./template.ts";

const DEFAULT_CONTEXT_SIZE = 8192;

/** A model that is ready to answer. */
export interface LoadedModel {
  readonly context: LlamaContext;
  readonly template: ChatWrapper;
  readonly sequences: SequencePool;
}

const runtimes = new SharedWork<Llama>();
const weights = new SharedWork<LlamaModel>();
const contexts = new SharedWork<LoadedModel>();

export async function load(
  file: string,
  contextSize: number | undefined,
  preparation: Preparation,
): Promise<LoadedModel> {
  const path = await realpath(file);
  preparation.progress(`Loading ${basename(file)}`);
  const llama = await runtimes.get("", preparation, startRuntime);
  const model = await weights.get(path, preparation, (shared) => loadWeights(llama, path, shared));
  const size = contextSize ?? Math.min(DEFAULT_CONTEXT_SIZE, model.trainContextSize);
  return contexts.get(`${size} ${path}`, preparation, (shared) => createContext(model, size, shared));
}

async function startRuntime(): Promise<Llama> {
  try {
    // The caller may have just read a pipe, as with `readFileSync(0)`.
    forgetPipe();
    const { getLlama, LlamaLogLevel } = await import("node-llama-cpp");
    const llama = await getLlama({
      build: "never",
      skipDownload: true,
      progressLogs: false,
      logLevel: LlamaLogLevel.disabled,
    });
    llama.maxThreads = Math.min(llama.cpuMathCores, THREADS);
    return llama;
  } catch (cause) {
    const advice = "Reinstall with optional dependencies, or use another provider such as Ollama.";
    throw failure(`Cannot start llama.cpp on ${process.platform}-${process.arch}`, cause, advice);
  }
}

async function loadWeights(llama: Llama, path: string, { signal }: Preparation): Promise<LlamaModel> {
  try {
    // No `onLoadProgress`: after an early cancellation, its native handle would keep the process alive for ever.
    return await llama.loadModel({ modelPath: path, loadSignal: signal });
  } catch (cause) {
    const advice = "It may be too large for this machine, too new for this llama.cpp, or damaged: then fetch it again.";
    throw failure(`Cannot load ${path}`, cause, advice);
  }
}

async function createContext(
  model: LlamaModel,
  contextSize: number,
  { signal, warn }: Preparation,
): Promise<LoadedModel> {
  if (contextSize > model.trainContextSize) {
    warn(`context_size is ${contextSize}, but ${model.filename} was trained on ${model.trainContextSize} tokens.`);
  }
  const template = await templateOf(model);
  try {
    const context = await model.createContext({ contextSize, sequences: SEQUENCES, createSignal: signal });
    return { context, template, sequences: new SequencePool(context) };
  } catch (cause) {
    throw failure(`Cannot make room for ${contextSize} tokens of context`, cause, "Lower context_size.");
  }
}

function failure(what: string, cause: unknown, advice: string): OrchestraError {
  return new OrchestraError("model_unavailable", `${what} (${messageOf(cause)}). ${advice}`, { cause });
}
