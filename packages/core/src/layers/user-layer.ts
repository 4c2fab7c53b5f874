import { OrchestraError } from "../errors/error.ts";
import type { CallResult, Layer, LayerContext } from "../model/call.ts";
import type { CallState } from "./call-state.ts";

const RETURNED = new OrchestraError("cancelled", "The layer has already returned its result.");

/** Fits a user's layer into the list. It cannot hold up a cancelled run, or leave a paid call running unrecorded. */
export function userLayer(layer: Layer): Layer<CallState> {
  return (request, next, { leaf }) =>
    leaf.stop.within(async (stop) => {
      const calls: Promise<CallResult>[] = [];
      const tracked: typeof next = (inner = request) => {
        const call = stop.reason ? Promise.reject(stop.reason) : next(inner);
        calls.push(call);
        return call;
      };
      const warn = (message: string): void => leaf.emit({ type: "warning", message });
      const context: LayerContext = { agent: leaf.task.path, signal: stop.signal, warn };
      try {
        const result = await stop.race(Promise.resolve(layer(request, tracked, context)));
        if (typeof result?.text === "string") return result;
        const message = "A layer gave no result. Return what next(request) gives, or { text, truncated }.";
        throw new OrchestraError("invalid_configuration", message);
      } finally {
        stop.fire(RETURNED);
        await Promise.allSettled(calls);
      }
    });
}
