import { currentProject, loadLocal } from "../current-project.ts";
import { EXIT } from "../exit-status.ts";
import { loadTemporal } from "../remote/load-temporal.ts";
import { whileInterruptible } from "../terminal/interrupts.ts";
import { inform, note, warn } from "../terminal/messages.ts";
import type { WorkerFlags } from "./worker.definition.ts";

export async function workerCommand({ temporal: address, store, taskQueue, slots }: WorkerFlags): Promise<number> {
  const { runWorker } = await loadTemporal();
  const { cwd } = currentProject();
  return whileInterruptible(async (signal) => {
    signal.addEventListener("abort", () => note("Stopping once the tasks in flight have ended, or in 30 seconds."));
    await runWorker({
      address,
      store,
      queues: taskQueue,
      slots,
      cwd,
      loadLocal,
      signal,
      onReady: (worker) =>
        inform(
          `Serving ${worker.queues.join(", ")} for ${address} (namespace ${worker.namespace}), ${slots} at once.\n` +
            `Project: ${worker.root}\nStore: ${worker.store}`,
        ),
      onRun: (id) => note(`▸ ${id}`),
      onWarning: warn,
    });
    return EXIT.ok;
  });
}
