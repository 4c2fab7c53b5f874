import type { CallRequest } from "../model/call.ts";
import type { ModelChoice } from "../model/model-choice.ts";
import { declarationOf } from "../resume/endpoint.ts";
import type { Leaf, Task } from "../task/work.ts";

/** Gives the keys of one run's calls. Equal calls get keys that differ in their sample number, so they stay separate. */
export class Samples {
  /** How many tasks have had each question, before any layer changed it. */
  readonly #counts = new Map<string, number>();
  readonly #claimed = new Set<string>();

  constructor(private readonly sha256: (text: string) => string) {}

  /**
   * Numbers a task among those that ask the same of the model at this position in its chain. Tasks are counted as they
   * start, those that the journal answers included, so neither a resume nor the order of answers changes a number.
   */
  count({ work, input }: Task<Leaf>, rank: number): number {
    const choice = work.asks?.chain[rank];
    const question = (choice && this.#digest(choice, work.identity?.input?.(input))) ?? "";
    const sample = this.#counts.get(question) ?? 0;
    this.#counts.set(question, sample + 1);
    return sample;
  }

  /**
   * The key of a request as it is sent, or `undefined` if its model's settings are not JSON. A layer can repeat a
   * request or make two alike, and each then takes the next free number.
   */
  claim(request: CallRequest, sample: number, weights: string | undefined): string | undefined {
    const { messages, json, tools, toolChoice } = request;
    const digest = this.#digest(request, [messages, json, tools, toolChoice, weights]);
    if (digest === undefined) return undefined;
    let free = sample;
    while (this.#claimed.has(`${digest}-${free}`)) free++;
    const key = `${digest}-${free}`;
    this.#claimed.add(key);
    return key;
  }

  /** A key of all that is sent, which no claim changes. */
  keyOf(request: CallRequest, sample: number): string | undefined {
    const { messages, json, tools, toolChoice, maxTokens } = request;
    const digest = this.#digest(request, [messages, json, tools, toolChoice, maxTokens]);
    return digest && `${digest}-${sample}`;
  }

  /** Lets a retry be the same sample. */
  release(key: string): void {
    this.#claimed.delete(key);
  }

  /** The token limit is left out, as it decides only an answer that it cuts. */
  #digest({ model, system, temperature }: ModelChoice, content: unknown): string | undefined {
    const declared = declarationOf(model);
    return declared && this.sha256(declared + JSON.stringify([system, temperature, content]));
  }
}
