import type { LoadedRun } from "./load-run.ts";

/** A run that has had no work here for this long is dropped from memory, and loaded again if it has more. */
const IDLE_MS = 120_000;

interface Entry {
  readonly run: Promise<LoadedRun>;
  users: number;
  timer?: NodeJS.Timeout;
}

/** The runs that a worker has in memory, by the id of their workflow. A run is not closed while an activity uses it. */
export class RunCache {
  readonly #entries = new Map<string, Entry>();

  constructor(private readonly load: (id: string) => Promise<LoadedRun>) {}

  async use<Result>(id: string, work: (run: LoadedRun) => Promise<Result>): Promise<Result> {
    const entry = this.#entries.get(id) ?? { run: this.load(id), users: 0 };
    this.#entries.set(id, entry);
    clearTimeout(entry.timer);
    entry.users++;
    let run: LoadedRun | undefined;
    try {
      run = await entry.run;
      return await work(run);
    } finally {
      if (run?.hasDiverged && this.#entries.get(id) === entry) this.#entries.delete(id);
      const isKept = run && !run.hasDiverged && !run.replica.outcome;
      if (--entry.users === 0) entry.timer = setTimeout(() => this.#evict(id, entry), isKept ? IDLE_MS : 0).unref();
    }
  }

  /** Ends what the runs keep open, such as the servers of their tools. */
  async close(): Promise<void> {
    await Promise.all([...this.#entries].map(([id, entry]) => this.#evict(id, entry)));
  }

  async #evict(id: string, entry: Entry): Promise<void> {
    if (this.#entries.get(id) === entry) this.#entries.delete(id);
    const run = await entry.run.catch(() => undefined);
    await run?.services.resources.close();
  }
}
