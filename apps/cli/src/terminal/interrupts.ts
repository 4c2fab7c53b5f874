/** The exit status that shells give a program which Ctrl-C ended. */
export const INTERRUPTED = 130;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Under `npm start` one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 500;

/** The first Ctrl-C aborts the signal, so that the work can keep what it has. A later one exits at once. */
export async function whileInterruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  let firstAt: number | undefined;
  const interrupt = (): void => {
    firstAt ??= Date.now();
    if (Date.now() - firstAt > ECHO_MS) process.exit(INTERRUPTED);
    controller.abort();
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  // Node ignores this, so that a write past `ulimit -f` is an error. The scripts' exit hook would die of it.
  process.on("SIGXFSZ", () => {});
  try {
    return await work(controller.signal);
  } finally {
    // After an interruption the handlers stay, or its echo could kill the process before the results are printed.
    if (firstAt === undefined) for (const name of SIGNALS) process.off(name, interrupt);
  }
}
