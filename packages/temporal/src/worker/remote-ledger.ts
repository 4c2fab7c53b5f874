import { OrchestraError, type Spend } from "@orchestra/core";
import { Stopped } from "@orchestra/core/extend";
import { worstCaseOf } from "@orchestra/core/internal/allot";
import {
  addSpend,
  type Cancellation,
  type Claim,
  type Ledger,
  NO_SPEND,
  noRoom,
  type Reservation,
} from "@orchestra/core/internal/driving";
import { messageOf } from "@orchestra/core/report";
import { ApplicationFailure, type WorkflowHandle, WorkflowUpdateFailedError } from "@temporalio/client";
import { grpcCodeOf } from "../connection/workflow-client.ts";
import { NO_ROOM_YET, RESERVE_UPDATE, type ReserveRequest, type ReserveResult } from "../workflow/protocol.ts";

/**
 * After this long without room, a task gives up its slot and is sent again. The room may be held by a lost worker's
 * task, which needs a slot to release it. A task that has made calls waits longer, as it would repeat the failed ones.
 */
const GIVE_UP_MS = { beforeAnyCall: 3000, afterCalls: 120_000 };
const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 1000;
/** Deadline exceeded, resource exhausted (a workflow takes ten updates at once), aborted and unavailable. */
const TRANSIENT_CODES: ReadonlySet<number | undefined> = new Set([4, 8, 10, 14]);

const SLOT_GIVEN_UP = new OrchestraError("cancelled", "The task has made way for another.");

/** What one attempt at a batch has been charged. The workflow learns it from the next reservation, or the result. */
export class BatchAccount {
  charged: Spend = NO_SPEND;

  constructor(
    private readonly workflow: WorkflowHandle,
    readonly batch: string,
    private readonly attempt: number,
  ) {}

  async reserve(demand: Omit<ReserveRequest, "batch" | "attempt" | "charged">): Promise<ReserveResult> {
    const { batch, attempt, charged } = this;
    try {
      const request = { ...demand, batch, attempt, charged };
      return await this.workflow.executeUpdate<ReserveResult, [ReserveRequest]>(RESERVE_UPDATE, { args: [request] });
    } catch (error) {
      const refusal = error instanceof WorkflowUpdateFailedError ? error.cause : undefined;
      const hasNoRoom = refusal instanceof ApplicationFailure && refusal.type === NO_ROOM_YET;
      if (hasNoRoom || TRANSIENT_CODES.has(grpcCodeOf(error))) return { type: "wait" };
      throw new Stopped(`the budget could not be consulted: ${messageOf(error)}`);
    }
  }
}

/** A worker's side of the budget that the workflow holds. */
export class RemoteLedger implements Ledger {
  /** The account that each task spends from, by the task's `Cancellation`. */
  readonly accounts = new WeakMap<Cancellation, BatchAccount>();

  async reserve({ scopes, stop, demand, onWait }: Claim): Promise<Reservation> {
    const account = this.accounts.get(stop) as BatchAccount;
    const nested = scopes.flatMap(({ path, caps, spent }) => (path ? { path, caps, spent } : []));
    const until = Date.now() + (account.charged === NO_SPEND ? GIVE_UP_MS.beforeAnyCall : GIVE_UP_MS.afterCalls);
    const settle = (charged: Spend): void => {
      account.charged = addSpend(account.charged, charged);
    };
    for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
      const asked = demand();
      const result = await stop.race(account.reserve({ ...asked, nested }));
      if (result.type === "granted") return { extra: result.extra, amount: worstCaseOf(asked, result.extra), settle };
      if (result.type === "refused") throw noRoom(asked, result.limit, result.path);
      // A busy server asks for a short wait too, which is no fault of the cap's.
      if (waitMs > 2 * FIRST_WAIT_MS) onWait();
      if (Date.now() > until) stop.fire(SLOT_GIVEN_UP);
      await stop.sleep(waitMs * (0.5 + Math.random() / 2));
    }
  }
}
