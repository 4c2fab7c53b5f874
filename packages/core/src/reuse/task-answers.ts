import type { CallRequest, CallResult } from "../model/call.ts";
import type { Model } from "../model/model.ts";
import { type ModelName, nameOf } from "../model/model-choice.ts";
import { addUsage, NO_USAGE, type Usage } from "../model/usage.ts";
import type { EventOf } from "../task/events.ts";
import { preparing } from "../task/preparing.ts";
import type { LeafContext } from "../task/work.ts";
import type { StoredAnswer } from "./answer-store.ts";
import type { RunAnswers } from "./run-answers.ts";
import type { Samples } from "./samples.ts";
import type { Share } from "./shared-store.ts";

type Next = (request: CallRequest) => Promise<CallResult>;

/** An answer that has been passed to the outer layers, which may yet turn it down. */
interface Candidate {
  /** Absent for the answer to a repair. */
  readonly key?: string;
  readonly model: ModelName;
  readonly answer: StoredAnswer;
  readonly source: "store" | "model" | "cut";
}

/** `tokens` is the length of the latest attempt's answer. */
const NOTHING_SPENT = { usage: NO_USAGE, durationMs: 0, tokens: 0 };

/** After this many equal calls have ended without an answer, waiting for each of the rest in turn would only be slow. */
const MOST_WAITS = 2;

/** One task's use of the answer store. It looks up each request, and keeps the answer once the task has accepted it. */
export class TaskAnswers {
  /** Of the answers that were accepted. */
  readonly keys: string[] = [];
  readonly #samples: Samples;
  /** The calls that others may be waiting for. */
  readonly #announced = new Map<string, Share>();
  #sample = 0;
  #mayRead: boolean;
  /** One for each call of the latest pass through the user's layers. Only a layer that calls twice makes several. */
  #candidates: Candidate[] = [];
  /** The first pass's, once repair has turned them down. */
  #unfit: Candidate[] | undefined;
  #hasCallFailed = false;
  /** What has been spent since the last answer. */
  #spent = NOTHING_SPENT;

  constructor(
    private readonly run: RunAnswers,
    private readonly leaf: Pick<LeafContext, "task" | "stop" | "emit">,
  ) {
    this.#samples = run.samplesOf(leaf.task);
    this.#mayRead = !run.isRerun(leaf.task);
  }

  /** Counts an attempt towards the cost of the next answer. */
  spend(usage: Usage, durationMs: number): void {
    const before = this.#spent;
    const tokens = usage.estimatedCalls ? Number.POSITIVE_INFINITY : usage.outputTokens;
    this.#spent = { usage: addUsage(before.usage, usage), durationMs: before.durationMs + durationMs, tokens };
  }

  /** What a batch knows a request by. Equal calls that would share a stored answer share this too. */
  keyOf(request: CallRequest): string | undefined {
    return this.#samples.keyOf(request, this.#sample);
  }

  /** Goes around all that is asked of one model of the chain, repairs included. */
  async keep(rank: number, ask: () => Promise<CallResult>): Promise<CallResult> {
    this.#sample = this.#samples.count(this.leaf.task, rank);
    try {
      const result = await ask();
      for (const candidate of this.#accepted()) await this.#commit(candidate);
      return result;
    } finally {
      for (const share of this.#announced.values()) share();
      this.#announced.clear();
      this.#candidates = [];
      this.#unfit = undefined;
      this.#spent = NOTHING_SPENT;
    }
  }

  /** Goes around the user's layers. One that throws although its calls were answered has turned the answers down. */
  async review(ask: () => Promise<CallResult>): Promise<CallResult> {
    this.#hasCallFailed = false;
    try {
      return await ask();
    } catch (error) {
      await this.#discard(!this.#hasCallFailed && !this.leaf.stop.reason);
      throw error;
    }
  }

  /** Goes inside the user's layers, so that the key is of what is really sent. */
  async answer(request: CallRequest, next: Next): Promise<CallResult> {
    let key: string | undefined;
    try {
      const weights = request.model.weights && (await this.#weightsOf(request.model));
      key = this.#unfit ? undefined : this.#samples.claim(request, this.#sample, weights);
      const stored = key === undefined ? undefined : await this.#find(key, request);
      if (stored) {
        this.#candidates.push({ key, model: nameOf(request), answer: stored, source: "store" });
        const { text, toolCalls, echo } = stored;
        return { text, truncated: false, ...(toolCalls && { toolCalls, echo }) };
      }
      const result = await next(request);
      const source = result.truncated ? "cut" : "model";
      this.#candidates.push({ key, model: nameOf(request), answer: this.#bought(request, result), source });
      return result;
    } catch (error) {
      this.#hasCallFailed = true;
      if (key) this.#samples.release(key);
      throw error;
    }
  }

  /** Repair has turned the answer down. Says whether it came from the store, and so is to be asked for anew. */
  async reject(): Promise<boolean> {
    const wasStored = this.#candidates.some(({ source }) => source === "store");
    if (!wasStored) this.#unfit ??= this.#candidates;
    await this.#discard(true);
    return wasStored;
  }

  /** A dry run needs no model, so there one that cannot be had only has no stored answer. */
  async #weightsOf(model: Model): Promise<string | undefined> {
    if (this.run.isDry) return model.weights?.().catch(() => undefined);
    return preparing(this.leaf, (preparation) => model.weights?.(preparation));
  }

  async #find(key: string, { maxTokens, model }: CallRequest): Promise<StoredAnswer | undefined> {
    if (this.#announced.has(key)) return undefined;
    const { store, isDry } = this.run;
    const limit = maxTokens ?? model.outputLimits?.options ?? Number.POSITIVE_INFINITY;
    // A task that others wait for does not wait itself, or two could wait for each other.
    const mayWait = this.#mayRead && !isDry && this.#announced.size === 0;
    for (let waits = 0; mayWait && waits < MOST_WAITS; waits++) {
      const equalCall = store.inFlight(key);
      if (!equalCall) break;
      const answer = await this.#unlessStopped(equalCall);
      if (answer && answer.tokens <= limit) return answer;
    }
    const share = isDry ? undefined : store.announce(key);
    if (share) this.#announced.set(key, share);
    if (!this.#mayRead) return undefined;
    const found = store.get(key, this.#warn);
    const answer = found instanceof Promise ? await this.#unlessStopped(found) : found;
    if (!answer || answer.tokens > limit) return undefined;
    this.#share(key, answer);
    return answer;
  }

  #unlessStopped<Result>(waiting: Promise<Result>): Promise<Result> {
    return this.leaf.stop.within((stop) => stop.race(waiting));
  }

  #bought({ maxTokens, model }: CallRequest, { text, toolCalls, echo }: CallResult): StoredAnswer {
    const { usage, durationMs, tokens: counted } = this.#spent;
    this.#spent = NOTHING_SPENT;
    // Where the vendor counted none, a character stands for a token. It fitted its own limit whatever the count says.
    const length = Number.isFinite(counted) ? counted : text.length + JSON.stringify(toolCalls ?? "").length;
    const tokens = Math.min(length, maxTokens ?? model.outputLimits?.options ?? length);
    return { text, ...(toolCalls && { toolCalls, echo }), tokens, usage, durationMs };
  }

  /** What the answers cost counts towards the one that takes their place. */
  async #discard(areUnfit: boolean): Promise<void> {
    const candidates = this.#candidates;
    this.#candidates = [];
    for (const { key, answer, source } of candidates) {
      if (key && !this.#unfit) this.#samples.release(key);
      if (source !== "store") this.spend(answer.usage, answer.durationMs);
      if (source !== "store" || !key || !areUnfit) continue;
      // The store may fail to remove it.
      this.#mayRead = false;
      if (!this.run.isDry) await this.run.store.delete(key, this.#warn);
    }
  }

  /** A repaired answer goes under the first request's key, so that a repeat makes no call. */
  #accepted(): readonly Candidate[] {
    if (!this.#unfit) return this.#candidates;
    const [[first], [repaired]] = [this.#unfit, this.#candidates];
    const isOneForOne = first && repaired && this.#unfit.length === 1 && this.#candidates.length === 1;
    return isOneForOne ? [{ ...repaired, key: first.key }] : [];
  }

  async #commit({ key, model, answer, source }: Candidate): Promise<void> {
    if (!key || source === "cut") return;
    this.keys.push(key);
    if (source === "store") return this.leaf.emit(eventOf(model, answer));
    if (this.run.isDry) return;
    await this.run.store.set(key, answer, model, this.#warn);
    this.#share(key, answer);
  }

  #share(key: string, answer: StoredAnswer): void {
    this.#announced.get(key)?.(answer);
    this.#announced.delete(key);
  }

  readonly #warn = (message: string): void => this.leaf.emit({ type: "warning", message });
}

function eventOf(model: ModelName, stored: StoredAnswer): Omit<EventOf<"stored-answer">, "agent" | "time"> {
  const { text: answer, toolCalls, echo, usage, durationMs } = stored;
  return { type: "stored-answer", model, usage, durationMs, answer, ...(toolCalls && { toolCalls, echo }) };
}
