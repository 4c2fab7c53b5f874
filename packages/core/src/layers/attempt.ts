import type { Permit } from "../budget/meter.ts";
import type { CallRequest, CallResult } from "../model/call.ts";
import { NO_SPEND } from "../model/spend.ts";
import { DEFAULT_SLOTS } from "../slots/width.ts";
import { preparing } from "../task/preparing.ts";
import type { CallState } from "./call-state.ts";
import { send } from "./send.ts";

/** Loads the model, waits for a slot, for room under the caps and for the provider's rate, and then sends the request. */
export async function attempt(request: CallRequest, state: CallState): Promise<CallResult> {
  const { model, timeoutMs } = request;
  const { meter, leaf } = state;
  let unused: Permit | undefined;
  const admit = async (): Promise<void> => {
    unused = await meter.admit(request, state.cutAt ?? meter.earlier.cuts.get(leaf.task.path) ?? 0, leaf);
  };
  const forget = meter.expect(model, model.maxConcurrent ?? DEFAULT_SLOTS, leaf.task);
  try {
    if (model.prepare) await preparing(leaf, (preparation) => model.prepare?.(preparation));
    const size = model.maxConcurrent ?? DEFAULT_SLOTS;
    const pool = { name: model.provider, endpoint: model.endpoint, size, isShared: true };
    const loads = model.loadsOnDemand ? model.id : undefined;
    // An answer that a cap cut is asked for again under a much higher limit, until the model's own or the cap is reached.
    for (;;) {
      const result = await leaf.call({ pool, loads, timeoutMs, admit }, (stop) => {
        const permit = unused as Permit;
        unused = undefined;
        return send(permit, stop, state);
      });
      if (!("cutAt" in result)) return result;
      state.cutAt = result.cutAt;
    }
  } finally {
    forget?.();
    unused?.settle(NO_SPEND);
  }
}
