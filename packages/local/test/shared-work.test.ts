import { expect, test, vi } from "vitest";
import { SharedWork } from "../src/inference/shared-work.ts";

function waiter() {
  const controller = new AbortController();
  return { signal: controller.signal, warn: vi.fn(), progress: vi.fn(), cancel: () => controller.abort() };
}

test("works once, shows everyone the progress and warns one", async () => {
  const shared = new SharedWork();
  const work = vi.fn(async ({ progress, warn }) => {
    progress("Loading", 1, 2);
    warn("notice");
    return "weights";
  });
  const waiters = [waiter(), waiter()];
  expect(await Promise.all(waiters.map((one) => shared.get("a", one, work)))).toEqual(["weights", "weights"]);
  expect(await shared.get("a", waiter(), work)).toBe("weights");
  expect(work).toHaveBeenCalledOnce();
  expect(waiters.map(({ progress }) => progress.mock.calls.length)).toEqual([1, 1]);
  expect(waiters.flatMap(({ warn }) => warn.mock.calls)).toEqual([["notice"]]);
});

test("goes on for the others when the waiter that started it gives up", async () => {
  const shared = new SharedWork();
  const [first, second] = [waiter(), waiter()];
  const leaving = shared.get("a", first, async ({ signal }) => {
    await leaving.catch(() => {});
    return signal.aborted ? "aborted" : "weights";
  });
  const staying = shared.get("a", second, async () => "again");
  first.cancel();
  await expect(leaving).rejects.toBe(first.signal.reason);
  expect(await staying).toBe("weights");
});

test("cancels the work with its last waiter, and starts afresh after that or a failure", async () => {
  const shared = new SharedWork();
  const only = waiter();
  const endless = vi.fn(() => new Promise(() => {}));
  const cancelled = shared.get("a", only, endless);
  only.cancel();
  await expect(cancelled).rejects.toThrow();
  expect(endless.mock.calls[0][0].signal.aborted).toBe(true);
  await expect(shared.get("a", waiter(), () => Promise.reject(new Error("broken")))).rejects.toThrow("broken");
  expect(await shared.get("a", waiter(), async () => "weights")).toBe("weights");
});
