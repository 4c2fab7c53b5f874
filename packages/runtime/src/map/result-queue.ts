/** Hands results to one reader, one at a time, so that a slow reader holds the writer up. */
export class ResultQueue<Result> {
  #offered: { readonly result: Result; taken(): void } | undefined;
  #wake: (() => void) | undefined;
  #isEnded = false;
  /** Nobody reads any more, so results are dropped. */
  isDropping = false;

  /** Resolves when the reader has taken it. */
  offer(result: Result): Promise<void> | undefined {
    if (this.isDropping) return undefined;
    return new Promise((taken) => {
      this.#offered = { result, taken };
      this.#wake?.();
    });
  }

  /** No more results will come. */
  end(): void {
    this.#isEnded = true;
    this.#wake?.();
  }

  drop(): void {
    this.isDropping = true;
    this.#offered?.taken();
    this.#offered = undefined;
  }

  async *read(): AsyncGenerator<Result> {
    while (this.#offered || !this.#isEnded) {
      const offered = this.#offered;
      this.#offered = undefined;
      offered?.taken();
      if (offered) yield offered.result;
      else await new Promise<void>((wake) => (this.#wake = wake));
    }
  }
}
