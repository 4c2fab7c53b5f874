import type { BatchQueue, Hold } from "../batch/queue.ts";
import type { OrchestraError } from "../errors/error.ts";
import type { CallRequest } from "../model/call.ts";
import type { Model } from "../model/model.ts";
import { type Caps, capsCost, capsTokens, isCapped, NO_SPEND, type Spend } from "../model/spend.ts";
import { Capacity } from "../slots/capacity.ts";
import { LONGEST_HINT_MS, type RateLimiter } from "../slots/rate-limiter.ts";
import type { Limits } from "../task/limits.ts";
import type { LeafContext, TaskPosition } from "../task/work.ts";
import { Account, type ProviderSlots } from "./account.ts";
import type { Demand } from "./allot.ts";
import { AnswerLengths, chosenLimit } from "./answer-limit.ts";
import type { Budget } from "./budget.ts";
import { type CapScope, type Ledger, LocalLedger, type Reservation } from "./ledger.ts";
import { EarlierSpending } from "./past-spending.ts";
import { requireBounds, unpriced } from "./prices.ts";
import { isFree, mostCost, mostInputTokens, USUAL_ANSWER_TOKENS } from "./token-bounds.ts";

/** Permission to make one request. It must be settled once. */
export interface Permit {
  /** What to send. Under a cap its answer always has a limit: the user's, or else one that the cap leaves room for. */
  readonly request: CallRequest;
  /** What it counts as if it is cut off. Absent for a call that is under no cap, and is free or has no price. */
  readonly reserved: Spend | undefined;
  readonly isCapped: boolean;
  settle(charged: Spend | undefined, error?: OrchestraError): void;
}

export interface MeterOptions {
  readonly earlier?: EarlierSpending;
  readonly capacity?: Capacity;
  readonly budget?: Budget;
  /** Replaces the ledger in this process, for caps that other processes share. */
  readonly ledger?: Ledger;
  /** The meter of the run that this one is inside. */
  readonly outer?: Meter;
  /** What messages call this run, if it is inside another. */
  readonly name?: string;
  readonly queue?: BatchQueue;
}

/** Room under the caps for a call that goes to a batch. It must be confirmed once, or else turned down. */
export interface BatchPermit {
  readonly request: CallRequest;
  readonly hold: Hold;
  confirm(isQueued: boolean): void;
}

type Grant = Pick<Permit, "request" | "reserved"> & { readonly reservation?: Reservation };

const NOTHING_EARLIER = new EarlierSpending();

const WAITING =
  "Calls are waiting for room under the cap, since each reserves its worst case until it ends. " +
  "A higher cap lets more of them run at once.";

/** Admits each request under the run's caps and its provider's rate. */
export class Meter {
  /** The run's own cap, and all that counts against it. */
  readonly account: Account | undefined;
  readonly earlier: EarlierSpending;
  readonly lengths: AnswerLengths;
  readonly #outermost: CapScope[] = [];
  readonly #budget: Budget | undefined;
  readonly #ledger: Ledger;
  readonly #capacity: Capacity;
  readonly #rateLimiters: Map<string, RateLimiter>;
  readonly #providers: Map<string, ProviderSlots>;
  readonly #name: string;
  readonly #queue: BatchQueue | undefined;
  #hasToldOfWait = false;

  constructor(
    private readonly limits: Limits,
    {
      earlier = new EarlierSpending(),
      capacity = new Capacity(),
      budget,
      ledger,
      outer,
      name = "",
      queue,
    }: MeterOptions,
  ) {
    this.account = outer?.account ?? (isCapped(limits) ? new Account(limits, earlier.under("")) : undefined);
    if (budget) this.#outermost.push({ caps: budget.account.caps, spent: NO_SPEND });
    if (this.account) this.#outermost.push({ path: "", caps: limits, spent: this.account.spent });
    this.earlier = earlier;
    this.lengths = outer?.lengths ?? new AnswerLengths(limits.defaultMaxTokens);
    this.#name = name;
    this.#queue = queue;
    const inBatches = queue && ((path: string): Spend => queue.heldUnder(this.#nameOf(path)));
    this.#ledger = ledger ?? new LocalLedger(this.account, budget?.account, inBatches);
    if (queue && !outer) {
      this.account?.countBatched(queue.heldUnder());
      if (!budget?.queues.has(queue.id)) budget?.account.countBatched(queue.heldUnder());
      budget?.queues.add(queue.id);
    }
    this.#budget = budget;
    this.#capacity = capacity;
    this.#rateLimiters = outer ? outer.#rateLimiters : new Map();
    this.#providers = outer ? outer.#providers : new Map();
  }

  /** For a run inside this one, which is under the same caps and rates, and has `caps` of its own. */
  inner(name: string, caps: Caps, earlier: EarlierSpending = NOTHING_EARLIER): Meter {
    const shared = { capacity: this.#capacity, budget: this.#budget, queue: this.#queue };
    const meter = new Meter(this.limits, { ...shared, earlier, name, outer: this });
    if (isCapped(caps)) meter.#outermost.push({ path: name, caps, spent: earlier.under("") });
    return meter;
  }

  /** Announces a call, so that others leave it a share of the caps. The function that it returns withdraws it. */
  expect(model: Model, slots: number, task: TaskPosition): (() => void) | undefined {
    const scopes = this.#scopesOf(model, task);
    if (scopes.length === 0) return undefined;
    const { slots: chosen, maxConcurrent } = this.limits;
    const key = `${model.provider} ${model.endpoint}`;
    const size = (Object.hasOwn(chosen, model.provider) && chosen[model.provider]) || slots;
    const provider = this.#providers.get(key) ?? { slots: Math.min(size, maxConcurrent) };
    this.#providers.set(key, provider);
    this.#ledger.expect?.(scopes, provider, 1);
    return () => this.#ledger.expect?.(scopes, provider, -1);
  }

  /** `cutAt` is the highest token limit, set by a cap, that has cut this call's answer, or 0. */
  async admit(asked: CallRequest, cutAt: number, context: LeafContext): Promise<Permit> {
    const { model } = asked;
    const scopes = this.#scopesOf(model, context.task);
    const { request, reserved, reservation }: Grant =
      scopes.length > 0 ? await this.#reserve(asked, cutAt, scopes, context) : uncapped(asked);
    const limiter = this.#rateLimiterOf(model);
    try {
      // A cap's limit is far above what answers take, and would leave a rate no room.
      const tokens = limiter.countsTokens ? mostInputTokens(asked) + usualLength(asked) : 0;
      const use = limiter.isLimiting ? await limiter.enter(tokens, context.stop) : undefined;
      const settle: Permit["settle"] = (charged, error) => {
        const waitMs = error?.retryAfterMs ?? this.limits.retryDelayMs;
        if (error?.code === "rate_limited" && waitMs <= LONGEST_HINT_MS) limiter.pause(waitMs);
        if (use) limiter.settle(use, Math.min(charged?.tokens ?? tokens, error ? tokens : Infinity));
        reservation?.settle(charged ?? reservation.amount);
      };
      return { request, reserved, isCapped: reservation !== undefined, settle };
    } catch (error) {
      reservation?.settle(NO_SPEND);
      throw error;
    }
  }

  /** As `admit`, for a call that goes to a batch. No rate applies to it. */
  async hold(asked: CallRequest, cutAt: number, context: LeafContext): Promise<BatchPermit> {
    const scopes = this.#scopesOf(asked.model, context.task);
    const {
      request,
      reserved: amount = NO_SPEND,
      reservation,
    }: Grant = scopes.length > 0 ? await this.#reserve(asked, cutAt, scopes, context, true) : uncapped(asked);
    const confirm = (isQueued: boolean): void => {
      if (isQueued) this.#ledger.countBatched?.(scopes, amount, NO_SPEND);
      reservation?.settle(NO_SPEND);
    };
    return {
      request,
      hold: { amount, scopes: scopes.flatMap(({ path }) => (path ? this.#nameOf(path) : [])) },
      confirm,
    };
  }

  /** Puts what a batch's answer cost in the place of what was held for it, perhaps by an equal call of another task. */
  release({ amount, scopes }: Hold, charged: Spend, model: Model, task: TaskPosition): void {
    const change = { costUsd: -amount.costUsd, tokens: -amount.tokens };
    for (const scope of this.#scopesOf(model, task)) {
      const isHeld = !scope.path || scopes.includes(this.#nameOf(scope.path));
      this.#ledger.countBatched?.([scope], isHeld ? change : NO_SPEND, charged);
    }
  }

  #nameOf(path: string): string {
    return `${this.#name}:${path}`;
  }

  async #reserve(
    asked: CallRequest,
    cutAt: number,
    scopes: readonly CapScope[],
    context: LeafContext,
    isBatched = false,
  ): Promise<Grant> {
    const { model } = asked;
    requireBounds([model]);
    const inputTokens = mostInputTokens(asked);
    const costAt = (limit: number): number | null => mostCost(model, inputTokens, limit);
    if (costAt(1) === null && scopes.some(({ caps }) => capsCost(caps))) throw unpriced([model]);
    const worstAt = (limit: number): Spend => ({ costUsd: costAt(limit) ?? 0, tokens: inputTokens + limit });
    const chosen = chosenLimit(model, asked.maxTokens);
    const range = () => this.lengths.rangeFor(context.task.work, model, cutAt);
    // A whole wave shares the cap, so a batched call takes the room that it is likely to need and no more.
    const fixed = chosen ?? (isBatched ? range().wanted : undefined);
    const { least, most } = fixed === undefined ? range() : { least: fixed, most: fixed };
    const amount = worstAt(least);
    const costUsd = most > least ? (worstAt(most).costUsd - amount.costUsd) / (most - least) : 0;
    const demand = (): Demand =>
      most > least ? { amount, extra: { costUsd, wanted: range().wanted - least, most: most - least } } : { amount };
    const onWait = (): void => {
      if (this.#hasToldOfWait || isBatched) return;
      this.#hasToldOfWait = true;
      // A listener must not run while the ledger is going through its queue.
      queueMicrotask(() => context.emit({ type: "warning", message: WAITING }));
    };
    const reservation = await this.#ledger.reserve({ scopes, stop: context.stop, demand, onWait });
    const request =
      chosen === undefined ? { ...asked, maxTokens: least + reservation.extra, limitedByCap: true } : asked;
    return { request, reserved: reservation.amount, reservation };
  }

  /** The caps over a task that its model's calls count against. A cost cap does not apply to a free model. */
  #scopesOf(model: Model, task: TaskPosition): readonly CapScope[] {
    const scopes = [...this.#outermost];
    for (let above = task.parent; above?.parent; above = above.parent) {
      const { caps } = above.work;
      if (caps) scopes.push({ path: above.path, caps, spent: this.earlier.under(above.path) });
    }
    return scopes.length === 0 || scopes.some(({ caps }) => capsTokens(caps)) || !isFree(model) ? scopes : [];
  }

  #rateLimiterOf({ provider, endpoint }: Model): RateLimiter {
    const { rates } = this.limits;
    const key = `${provider} ${endpoint}`;
    const rate = (Object.hasOwn(rates, provider) && rates[provider]) || {};
    const limiter = this.#rateLimiters.get(key) ?? this.#capacity.rateLimiterOf(key, rate);
    this.#rateLimiters.set(key, limiter);
    return limiter;
  }
}

const usualLength = ({ model, maxTokens }: CallRequest): number =>
  chosenLimit(model, maxTokens) ?? USUAL_ANSWER_TOKENS + (model.outputLimits?.thinking ?? 0);

/** A run that continues this one may have a cap, which must count the call even if it never ends. */
function uncapped(request: CallRequest): Grant {
  if (isFree(request.model)) return { request, reserved: undefined };
  const [sent, received] = [mostInputTokens(request), usualLength(request)];
  const costUsd = mostCost(request.model, sent, received);
  return { request, reserved: costUsd === null ? undefined : { costUsd, tokens: sent + received } };
}
