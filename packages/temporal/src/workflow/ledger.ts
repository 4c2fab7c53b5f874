import type { Caps, Spend } from "@orchestra/core";
import { allot, type CapState, worstCaseOf } from "@orchestra/core/internal/allot";
import type { BatchSpend, ReserveRequest, ReserveResult, WorkflowInput } from "./protocol.ts";

const NOTHING: Spend = { costUsd: 0, tokens: 0 };
/** The path of the run's own cap. */
const RUN = "";
/** Most batches beyond this many are waiting for a worker or a slot, and need no share yet. */
const MOST_SHARERS = 16;

const plus = (a: Spend, b: Spend, times = 1): Spend => ({
  costUsd: a.costUsd + times * b.costUsd,
  tokens: a.tokens + times * b.tokens,
});

interface Account extends BatchSpend {
  /** The path of its first task. */
  readonly label: string;
  /** The caps that its last call was under. */
  readonly paths: readonly string[];
  /** The worst case of the call in flight. A batch makes one at a time. */
  readonly held?: Spend;
}

/** The caps of all workers: what was spent, plus the worst case of every call in flight, never passes one. */
export class Ledger {
  readonly #caps: Caps;
  /** By the path of each cap. */
  readonly #spent: Map<string, Spend>;
  readonly #accounts = new Map<string, Account>();

  constructor({ caps, spent, nested = [] }: WorkflowInput) {
    this.#caps = caps;
    this.#spent = new Map([[RUN, spent], ...nested]);
  }

  totals(): Pick<WorkflowInput, "spent" | "nested"> {
    return { spent: this.#spent.get(RUN) ?? NOTHING, nested: [...this.#spent].filter(([path]) => path !== RUN) };
  }

  /** Forgets the nested ensembles that have ended, of which there may be too many to pass to the next history. */
  keepOnly(paths: readonly string[]): void {
    const kept = new Set([RUN, ...paths]);
    for (const path of this.#spent.keys()) if (!kept.has(path)) this.#spent.delete(path);
  }

  open(batch: string, label: string): void {
    this.#accounts.set(batch, { attempt: 0, charged: NOTHING, label, paths: [RUN] });
  }

  /** Whether the request would change nothing, and so can be kept out of the history. */
  changesNothing(request: ReserveRequest): boolean {
    const account = this.#accounts.get(request.batch);
    // A worker that was taken for dead may still ask.
    if (!account || request.attempt < account.attempt) return true;
    return !account.held && this.#decide(request).type === "wait";
  }

  /** Settles the batch's last call, and reserves for its next if there is room. A repeated request holds nothing twice. */
  reserve(request: ReserveRequest): ReserveResult {
    if (this.changesNothing(request)) return { type: "wait" };
    const { batch, attempt, charged, nested = [] } = request;
    const { label } = this.#accounts.get(batch) as Account;
    this.close(batch, request);
    for (const { path, spent } of nested) if (!this.#spent.has(path)) this.#spent.set(path, spent);
    const result = this.#decide(request);
    const held = result.type === "granted" ? worstCaseOf(request, result.extra) : undefined;
    this.#accounts.set(batch, { attempt, charged, label, paths: [RUN, ...nested.map(({ path }) => path)], held });
    return result;
  }

  /** A call that another attempt had in flight was lost with its worker, and counts at its reservation. */
  close(batch: string, { attempt, charged }: BatchSpend): void {
    const account = this.#accounts.get(batch);
    if (!account) return;
    const due =
      attempt === account.attempt ? plus(charged, account.charged, -1) : plus(charged, account.held ?? NOTHING);
    for (const path of account.paths) this.#spent.set(path, plus(this.#spent.get(path) ?? NOTHING, due));
    this.#accounts.delete(batch);
  }

  #decide(request: ReserveRequest): ReserveResult {
    const scopes = [{ path: RUN, caps: this.#caps, spent: NOTHING }, ...(request.nested ?? [])];
    const others = [...this.#accounts].flatMap(([batch, account]) => (batch === request.batch ? [] : account));
    const rooms = scopes.map(({ path, caps, spent }): CapState => {
      const under = others.filter(({ label, paths }) => paths.includes(path) || label.startsWith(`${path}/`));
      const reserved = under.reduce((sum, { held = NOTHING }) => plus(sum, held), NOTHING);
      return {
        caps,
        spent: this.#spent.get(path) ?? spent,
        reserved,
        sharers: Math.min(under.length + 1, MOST_SHARERS),
      };
    });
    const allotment = allot(request, rooms);
    if (allotment.type !== "refused") return allotment;
    return { type: "refused", limit: allotment.limit, path: scopes[allotment.at]?.path ?? RUN };
  }
}
