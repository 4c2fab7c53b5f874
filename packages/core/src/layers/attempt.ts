import type { Permit } from "../budget/meter.ts";
import type { CallRequest, CallResult } from "../model/call.ts";
import type { Model } from "../model/model.ts";
import { NO_SPEND } from "../model/spend.ts";
import type { LeafContext } from "../task/work.ts";

import type { CallState } from "./call-state.ts";
import { send } from "./send.ts";

const DEFAULT_SLOTS = 8;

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
    if (model.prepare) await prepare(model, leaf);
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

function prepare(model: Model, context: LeafContext): Promise<void> {
  return context.stop.within(async (stop) => {
    const preparing = model.prepare?.({
      // Only a model's first call has anything to prepare, and the others need no signal.
      get signal(): AbortSignal {
        return stop.signal;
      },
      warn: (message) => context.emit({ type: "warning", message }),
      progress: (activity, done, total) => context.emit({ type: "progress", activity, done, total }),
    });
    if (preparing) await stop.race(preparing);
  });
}
