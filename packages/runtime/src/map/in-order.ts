import { setImmediate } from "node:timers/promises";
import Queue from "yocto-queue";

/** How many results may wait behind a slow item, and how large they and their items may be together. */
const MOST_WAITING = { count: 20_000, size: 64_000_000 };
/** How long instant work may keep timers, sockets and Ctrl-C waiting. */
const LONGEST_TURN_MS = 25;

export interface Pipeline<Item, Result> {
  /** How many items to work on at once. */
  width(): number;
  /** Must not reject unless all the work is to end. */
  run(item: Item, index: number): Promise<Result>;
  /** In characters. */
  sizeOf(item: Item): number;
  /** Is given the results in the order of the items. While its promise is pending, few more items are taken. */
  deliver(result: Result): void | Promise<void>;
  /** Resolves when no more items are wanted, even if the source has not ended. */
  readonly enough?: Promise<void>;
}

/**
 * Works on items side by side, and delivers their results in order. It takes an item only when there is room for it.
 * Gives whether the source was read to its end. If anything throws, the items at work end first.
 */
export async function inOrder<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  { width, run, sizeOf, deliver, enough }: Pipeline<Item, Result>,
): Promise<boolean> {
  const waiting = new Queue<{ readonly size: number; readonly result: Promise<Result> }>();
  const [room, work] = [new Signal(), new Signal()];
  let [running, size, isHeldUp, isClosed, isExhausted] = [0, 0, false, false, false];
  let failure: { readonly error: unknown } | undefined;

  const close = (): void => {
    isClosed = true;
    room.send();
    work.send();
  };
  const fail = (error: unknown): void => {
    failure ??= { error };
    close();
  };
  const isFull = (): boolean =>
    (isHeldUp ? waiting.size : running) >= width() || waiting.size >= MOST_WAITING.count || size >= MOST_WAITING.size;
  const ended = (): void => {
    running--;
    room.send();
  };

  async function take(): Promise<void> {
    let [index, turnStartedAt] = [0, Date.now()];
    for await (const item of items) {
      if (isClosed) return;
      const entry = { size: sizeOf(item), result: run(item, index++) };
      [running, size] = [running + 1, size + entry.size];
      entry.result.then(ended, fail);
      waiting.enqueue(entry);
      work.send();
      if (Date.now() - turnStartedAt > LONGEST_TURN_MS) turnStartedAt = await setImmediate().then(Date.now);
      while (isFull() && !isClosed) await room.next();
    }
    isExhausted = true;
  }

  // The source may be waiting for its next item, so nothing waits for `take`.
  void enough?.then(close);
  take().then(close, fail);
  while (waiting.size > 0 || !isClosed) {
    const head = waiting.peek();
    if (!head) {
      await work.next();
      continue;
    }
    try {
      const delivering = deliver(await head.result);
      isHeldUp = delivering !== undefined;
      if (delivering) await delivering;
    } catch (error) {
      fail(error);
    }
    [isHeldUp, size] = [false, size - head.size];
    waiting.dequeue();
    room.send();
  }
  if (failure) throw failure.error;
  return isExhausted;
}

/** Wakes the one loop that waits for it. */
class Signal {
  #wake: (() => void) | undefined;

  next(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  send(): void {
    this.#wake?.();
    this.#wake = undefined;
  }
}
