import { chosenLimit, FIRST_CEILING } from "../budget/answer-limit.ts";
import { isFree, mostCost, mostInputTokens, mostTokensIn } from "../budget/token-bounds.ts";
import { OrchestraError } from "../errors/error.ts";
import type { CallRequest, CallResult } from "../model/call.ts";
import { withIds } from "../model/call-ids.ts";
import type { Model, ModelEvent, TokenCounts } from "../model/model.ts";
import { NO_SPEND, type Spend, spendOf } from "../model/spend.ts";
import { NO_USAGE, type Usage } from "../model/usage.ts";
import type { TaskEvent } from "../task/events.ts";
import { type Delta, InlineThinking } from "./inline-thinking.ts";

/** Far more than any model writes in one answer. */
const MOST_CHARACTERS = 4_000_000;
/** A piece takes memory and time however short it is, and holds a token at least. */
const LEAST_PER_PIECE = 16;
/** About right for English and for code. */
const BYTES_PER_TOKEN = 4;
/** Allowed for thinking that a vendor bills and does not show. */
const HIDDEN_THINKING_TOKENS = 1024;

/** Models whose chat templates are known to open the thinking themselves. Others are found out by their answers. */
const OPENS_THINKING = /(^|[^a-z])(r1|qwq)\b|thinking/i;
const seenToOpenThinking = new WeakSet<Model>();

/** What one attempt has received so far, and what that amounts to. */
export class ReplyReader {
  finish: Extract<ModelEvent, { type: "finish" }> | undefined;
  #reported: Extract<ModelEvent, { type: "usage" }> | undefined;
  #text = "";
  #thoughts = "";
  #size = 0;
  #echo: unknown;
  #promptHasTag: boolean | undefined;
  readonly #calls: Extract<ModelEvent, { type: "tool-call" }>[] = [];
  readonly #model: Model;
  readonly #thinking: InlineThinking;

  constructor(
    private readonly request: CallRequest,
    private readonly emit: (event: TaskEvent) => void,
  ) {
    const { model, system, messages } = request;
    this.#model = model;
    this.#thinking = new InlineThinking({
      beginsThinking: seenToOpenThinking.has(model) || OPENS_THINKING.test(model.id),
      promptHasTag: () =>
        (this.#promptHasTag ??= JSON.stringify([system, messages.map(({ parts }) => parts)]).includes("</think>")),
    });
  }

  receive(event: ModelEvent): void {
    if ("delta" in event) this.#grow(event.delta);
    if (event.type === "tool-call") this.#grow(event.name + event.arguments);
    if (event.type === "thinking" && event.delta) this.#thinking.thinksApart();

    // No call uses no tokens. Some gateways say so in place of saying nothing.
    if (event.type === "usage") this.#reported = isCount(event) ? event : this.#reported;
    else if (event.type === "warning") this.emit(event);
    else if (event.type === "finish") this.finish = event;
    else if (event.type === "tool-call") this.#calls.push(event);
    else if (event.type === "echo") this.#echo = event.data;
    else this.#pass(event.type === "text" ? this.#thinking.push(event.delta) : [event]);
  }

  /** Call when the stream has ended. */
  end(): void {
    this.#pass(this.#thinking.flush(this.finish?.reason === "length" && seenToOpenThinking.has(this.#model)));
  }

  /** The limit that a cap set, if that is what cut the answer. */
  cutAt(): number | undefined {
    const { maxTokens: limit = 0, limitedByCap } = this.request;
    if (!limitedByCap || this.finish?.reason !== "length") return undefined;
    if (limit >= (this.#model.outputLimits?.model ?? Infinity)) return undefined;
    // An answer that ends far short of the limit has met the server's own, and more room would not help it.
    const isNear = this.usage().outputTokens > limit / 2 || (!this.#reported && limit < FIRST_CEILING);
    return isNear ? limit : undefined;
  }

  /** Throws unless it holds a usable answer. */
  answer(): CallResult {
    const name = `${this.#model.provider}/${this.#model.id}`;
    if (!this.finish) {
      const message = `The answer from ${name} is incomplete: its stream ended before the final event.`;
      throw new OrchestraError("incomplete", message, { retryable: true });
    }
    const { reason, detail } = this.finish;
    if (reason === "refused") {
      const message = `${name} refused or blocked the request${detail ? ` (${detail})` : ""}. Reword it or use another model.`;
      throw new OrchestraError("refused", message);
    }
    const { tools, toolChoice, messages } = this.request;
    if (this.#calls.length > 0 && tools && toolChoice !== "none") {
      const toolCalls = withIds(this.#calls, messages);
      if (reason === "stop") return { text: this.#text, truncated: false, toolCalls, echo: this.#echo };
      // Arguments that were cut off may still parse, and a tool would act on half of them.
      const message = `${name} reached its token limit while it called a tool. Raise max_tokens (maxTokens in code).`;
      throw new OrchestraError("truncated", message);
    }
    if (this.#text.trim()) return { text: this.#text, truncated: reason === "length" };
    if (reason === "stop") throw new OrchestraError("empty_answer", `${name} gave an empty answer.`);
    const how = this.#thoughts ? "spent its whole token limit on thinking" : "reached its token limit";
    throw new OrchestraError("truncated", `${name} ${how} before it answered. Raise max_tokens (maxTokens in code).`);
  }

  usage(error?: OrchestraError): Usage {
    if (this.#reported) {
      const { inputTokens, outputTokens, cacheReadTokens = 0, costUsd } = this.#reported;
      const cost = isPrice(costUsd) ? costUsd : this.#model.price?.(this.#reported);
      return { ...costing(cost), inputTokens, outputTokens, cacheReadTokens };
    }
    if (this.finish) {
      const { likely } = this.#estimate();
      return { ...costing(this.#model.price?.(likely)), ...likely, estimatedCalls: 1 };
    }
    return costing(this.#wasTurnedAway(error) || isFree(this.#model) ? 0 : null);
  }

  /** The most that the call has used, or `undefined` if only its reservation says. */
  spend(reserved: Spend | undefined, error?: OrchestraError): Spend | undefined {
    // A stream that was cut off may have reported only its start.
    if (!this.finish) return !this.#reported && this.#wasTurnedAway(error) ? NO_SPEND : undefined;
    if (this.#reported) {
      const usage = this.usage();
      return { ...spendOf(usage), costUsd: usage.costUsd ?? reserved?.costUsd ?? 0 };
    }
    const { inputTokens, outputTokens } = this.#estimate().most;
    return { costUsd: mostCost(this.#model, inputTokens, outputTokens) ?? 0, tokens: inputTokens + outputTokens };
  }

  /** The tokens of a call whose vendor gave no count: those that it is `likely` to have used, and the `most`, for a cap. */
  #estimate(): Record<"likely" | "most", TokenCounts> {
    const calls = this.#calls.map((call) => call.name + call.arguments).join("");
    const [sent, received] = [mostInputTokens(this.request), mostTokensIn(this.#text + this.#thoughts + calls)];
    const limit = chosenLimit(this.#model, this.request.maxTokens) ?? Infinity;
    const isAtLimit = this.finish?.reason === "length" && limit < Infinity;
    // A cap's limit may be above the server's own, which is then what cut the answer.
    const generated = (tokens: number): number =>
      isAtLimit && !this.request.limitedByCap ? limit : Math.min(limit, tokens);
    const hidden = this.#thoughts ? 0 : isAtLimit ? limit : HIDDEN_THINKING_TOKENS;
    const tokensIn = (bytes: number): number => Math.ceil(bytes / BYTES_PER_TOKEN);
    return {
      likely: { inputTokens: tokensIn(sent), outputTokens: generated(tokensIn(received)) },
      most: { inputTokens: sent, outputTokens: generated(received + hidden) },
    };
  }

  /** A request that was turned away is free. One that was cut off may have been billed, for who knows how much. */
  #wasTurnedAway(error: OrchestraError | undefined): boolean {
    if (error === undefined || this.#size > 0 || this.finish) return false;
    const wasEndless = error.code === "limit_exceeded" && error.status === 200;
    return !CUT_OFF.has(error.code) && !GATEWAY_TIMEOUTS.has(error.status) && !wasEndless;
  }

  #grow(piece: string): void {
    this.#size += Math.max(piece.length, LEAST_PER_PIECE);
    if (this.#size <= MOST_CHARACTERS) return;
    const message =
      `${this.#model.provider}/${this.#model.id} was stopped, as its answer passed 4 million characters or 250,000 pieces ` +
      "with no end. Set max_tokens (maxTokens in code), and check that its server obeys it.";
    throw new OrchestraError("limit_exceeded", message);
  }

  #pass(deltas: readonly Delta[]): void {
    if (this.#thinking.wasUnopened) seenToOpenThinking.add(this.#model);
    for (const event of deltas) {
      if (!event.delta) continue;
      if (event.restart) this.#text = "";
      if (event.type === "text") this.#text += event.delta;
      else this.#thoughts += event.delta;
      this.emit(event);
    }
  }
}

const isCount = ({ inputTokens, outputTokens, costUsd = 0 }: TokenCounts & { costUsd?: number }): boolean =>
  inputTokens > 0 || outputTokens > 0 || costUsd > 0;

const CUT_OFF: ReadonlySet<string> = new Set(["timeout", "cancelled", "incomplete"]);

/** The server behind the gateway may have gone on to answer. 524 is Cloudflare's. */
const GATEWAY_TIMEOUTS: ReadonlySet<number | undefined> = new Set([504, 524]);

const isPrice = (cost: number | null | undefined): cost is number => Number.isFinite(cost) && (cost as number) >= 0;

function costing(cost: number | null | undefined): Usage {
  return { ...NO_USAGE, calls: 1, ...(isPrice(cost) ? { costUsd: cost } : { costUsd: null, unpricedCalls: 1 }) };
}
