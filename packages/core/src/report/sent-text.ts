import type { Run } from "../run/run.ts";

/** What a client has been sent of an answer. A later attempt adds to it only while the two agree. */
export class SentText {
  #sent = "";
  /** How much of it the current attempt has said again, or `undefined` once that has said something else. */
  #matched: number | undefined = 0;

  /** Passes the text of the agent at this path to `send` as it comes. With no agent, nothing is sent. */
  constructor(run: Pick<Run, "on">, path: string | undefined, send: (text: string) => void) {
    run.on("call-start", ({ agent }) => agent === path && this.#beginAttempt());
    run.on("thinking", ({ agent, restart }) => agent === path && restart && this.#beginAttempt());
    run.on("text", ({ agent, delta }) => agent === path && send(this.#advance(delta)));
  }

  #beginAttempt(): void {
    this.#matched = 0;
  }

  /** Gives the part of the attempt's next piece that is to be sent. */
  #advance(piece: string): string {
    if (this.#matched === undefined) return "";
    const known =
      this.#matched < this.#sent.length ? this.#sent.slice(this.#matched, this.#matched + piece.length) : "";
    if (!piece.startsWith(known)) {
      this.#matched = undefined;
      return "";
    }
    const fresh = piece.slice(known.length);
    this.#matched += piece.length;
    this.#sent += fresh;
    return fresh;
  }

  /** What remains to be sent, or `undefined` if what was sent is not how the answer begins. */
  restOf(answer: string): string | undefined {
    return answer.startsWith(this.#sent) ? answer.slice(this.#sent.length) : undefined;
  }
}
