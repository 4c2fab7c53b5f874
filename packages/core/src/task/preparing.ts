import type { Preparation } from "../model/model.ts";
import type { LeafContext } from "./work.ts";

/** Lends a model what it needs while it loads. A model that ignores the signal cannot hold up a cancelled run. */
export function preparing<Result>(
  leaf: Pick<LeafContext, "stop" | "emit">,
  work: (preparation: Preparation) => Promise<Result> | undefined,
): Promise<Result | undefined> {
  return leaf.stop.within((stop) => {
    const working = work({
      // Only a model's first call has anything to prepare, and the others need no signal.
      get signal(): AbortSignal {
        return stop.signal;
      },
      warn: (message) => leaf.emit({ type: "warning", message }),
      progress: (activity, done, total) => leaf.emit({ type: "progress", activity, done, total }),
    });
    return working && stop.race(working);
  });
}
