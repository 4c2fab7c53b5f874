import type { TaskInput } from "../task/work.ts";

/** Finds the start that the messages of one agent's tasks have in common, for a provider's cache. */
export class SharedStart {
  #text: string | undefined;
  /** A cache is found by its exact text, so a start that has been sent is not narrowed. */
  #isSent = false;
  #tasks = 0;
  #open = 0;

  /** Gives `use` a function that says, as the call is made, how many characters are worth caching, if any. */
  async among<Result>(
    text: string,
    { chunk }: TaskInput,
    use: (sharedStart: () => number | undefined) => Promise<Result>,
  ): Promise<Result> {
    this.#add(text);
    const isFollowed = chunk !== undefined && chunk.index + 1 < chunk.total;
    this.#open++;
    try {
      return await use(() => this.#lengthIn(text, isFollowed));
    } finally {
      this.#open--;
    }
  }

  #add(text: string): void {
    if (this.#text === undefined || (this.#isSent && !text.startsWith(this.#text))) {
      [this.#text, this.#tasks, this.#isSent] = [text, 0, false];
    }
    if (!text.startsWith(this.#text)) this.#text = commonLines(this.#text, text);
    this.#tasks++;
  }

  #lengthIn(text: string, isFollowed: boolean): number | undefined {
    if (this.#text === undefined || this.#tasks < 2 || !text.startsWith(this.#text)) return undefined;
    // Writing to a cache costs extra, so another call must be coming to read it.
    this.#isSent ||= this.#open > 1 || isFollowed;
    return this.#isSent ? this.#text.length : undefined;
  }
}

/** Whole lines, so that two pieces that happen to begin alike are not taken for what all share. */
function commonLines(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, a.slice(0, length).lastIndexOf("\n") + 1);
}
