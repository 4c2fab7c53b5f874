// Outside Node both fall back on a timer, which waits a millisecond.

/** Calls back once every promise that can settle now has. */
export function afterPromises(callback: () => void): void {
  if (typeof globalThis.process?.nextTick === "function") void Promise.resolve(callback).then(process.nextTick);
  else setTimeout(callback);
}

/** Resolves once timers, sockets and signals have had a turn. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
}
