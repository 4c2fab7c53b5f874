import type { Cancellation } from "../async/cancellation.ts";
import { addSpend, type Caps, type Spend } from "../model/spend.ts";
import { Stopped } from "../task/outcome.ts";
import { Account, type ProviderSlots } from "./account.ts";
import { allot, type Cap, type Demand, worstCaseOf } from "./allot.ts";

/** A cap that a call is under. */
export interface CapScope {
  /** The path of a nested ensemble's task. It is empty for the run, and absent for a budget that runs share. */
  readonly path?: string;
  readonly caps: Caps;
  /** What the runs that this one continues had spent under it. */
  readonly spent: Spend;
}

/** A call's request for room under its caps. */
export interface Claim {
  readonly scopes: readonly CapScope[];
  readonly stop: Cancellation;
  /** Called at each try, since answers that arrive meanwhile change how long this one is expected to be. */
  demand(): Demand;
  onWait(): void;
}

/** Room for one call. It must be settled once. */
export interface Reservation {
  readonly extra: number;
  readonly amount: Spend;
  settle(charged: Spend): void;
}

/** Where reservations are held. */
export interface Ledger {
  /** Counts a call that is coming, or with -1 one that has gone, so that the others leave it a share. */
  expect?(scopes: readonly CapScope[], provider: ProviderSlots, change: 1 | -1): void;
  /** Changes what calls in batches hold, and adds what they have cost. */
  countBatched?(scopes: readonly CapScope[], change: Spend, charged: Spend): void;
  /** Waits while calls in flight may still free enough room. Rejects with `Stopped` once they cannot. */
  reserve(claim: Claim): Promise<Reservation>;
}

export function noRoom(demand: Demand, limit: Cap, path: string | undefined): Stopped {
  const cap = `${limit === "maxCost" ? "cost" : "token"} cap`;
  const need = { type: "budget", limit, ...worstCaseOf(demand, demand.extra?.wanted ?? 0) } as const;
  if (path === "") return new Stopped(`its next call could pass the ${cap}`, need);
  if (path === undefined)
    return new Stopped(`its next call could pass the ${cap} of the shared budget`, { ...need, shared: true });
  const key = limit === "maxCost" ? "max_cost" : "max_tokens_total";
  const because = `its next call could pass the ${cap} of the ensemble that "${path}" runs; raise ${key} in that ensemble's file`;
  return new Stopped(because, { ...need, within: path });
}

/** The accounts of a run in this process. A call takes its room from all of its accounts at once, or from none. */
export class LocalLedger implements Ledger {
  readonly #accounts = new Map<string | undefined, Account>();

  /** `inBatches` gives what batches hold already under a nested cap. */
  constructor(
    own: Account | undefined,
    shared: Account | undefined,
    private readonly inBatches?: (path: string) => Spend,
  ) {
    if (own) this.#accounts.set("", own);
    if (shared) this.#accounts.set(undefined, shared);
  }

  expect(scopes: readonly CapScope[], provider: ProviderSlots, change: 1 | -1): void {
    for (const scope of scopes) this.#accountOf(scope).expect(provider, change);
  }

  countBatched(scopes: readonly CapScope[], change: Spend, charged: Spend): void {
    for (const account of scopes.map((scope) => this.#accountOf(scope))) {
      account.countBatched(change);
      account.spent = addSpend(account.spent, charged);
    }
  }

  reserve({ scopes, stop, demand, onWait }: Claim): Promise<Reservation> {
    const accounts = scopes.map((scope) => this.#accountOf(scope));
    const serveAll = (): void => {
      for (const account of accounts) account.serve();
    };
    return new Promise((resolve, reject) => {
      let waitsAt = accounts.find(({ waiting }) => waiting.peek());
      const forget = stop.listen((reason) => {
        reject(reason);
        queueMicrotask(serveAll);
      });
      const grant = (asked: Demand, extra: number): void => {
        const amount = worstCaseOf(asked, extra);
        for (const account of accounts) account.hold(amount);
        const settle = (charged: Spend): void => {
          for (const account of accounts) account.settle(amount, charged);
          serveAll();
        };
        resolve({ extra, amount, settle });
      };
      const tryToStart = (): boolean => {
        if (stop.reason) return true;
        const asked = demand();
        const verdict = allot(asked, accounts);
        if (verdict.type === "wait") {
          if (accounts[verdict.at] === waitsAt) return false;
          waitsAt = accounts[verdict.at];
          waitsAt?.waiting.enqueue(tryToStart);
          onWait();
          return true;
        }
        forget();
        if (verdict.type === "granted") grant(asked, verdict.extra);
        else reject(noRoom(asked, verdict.limit, scopes[verdict.at]?.path));
        return true;
      };
      if (!waitsAt) return void tryToStart();
      // It goes behind those that wait, or small calls could keep a large one waiting for ever.
      waitsAt.waiting.enqueue(tryToStart);
      onWait();
    });
  }

  #accountOf({ path, caps, spent }: CapScope): Account {
    const known = this.#accounts.get(path);
    if (known) return known;
    const account = new Account(caps, spent);
    if (path && this.inBatches) account.countBatched(this.inBatches(path));
    this.#accounts.set(path, account);
    return account;
  }
}
