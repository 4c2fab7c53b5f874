/** Something that outlasts a task, such as a server's process. */
export interface Resource {
  /** Also called if it is still starting. */
  close(): Promise<void>;
}

/** What the tasks of one run share. Each thing is made when it is first asked for, and closed when the run ends. */
export class Resources {
  readonly #open = new Map<string, Resource>();

  /** The resource under this key, which `open` makes the first time. A key must always be used for the same type. */
  get<Kind extends Resource>(key: string, open: () => Kind): Kind {
    const resource = this.#open.get(key) ?? open();
    this.#open.set(key, resource);
    return resource as Kind;
  }

  /** @internal If one fails to close, the others are still closed and the run keeps its result. */
  async close(): Promise<void> {
    await Promise.allSettled([...this.#open.values()].map(async (resource) => resource.close()));
  }
}
