import type { ModelEvent } from "../model/model.ts";
import { Quoting } from "./quoting.ts";

/** With `restart`, the text so far was thinking, and the answer begins after it. */
export type Delta = Extract<ModelEvent, { type: "text" | "thinking" }> & { readonly restart?: true };

const TAGS = ["think", "thinking", "thought"];
const [OPENING, CLOSING] = ["<think>", "</think>"];

export interface Expectations {
  /** The model's chat template opens the thinking itself, so its text is held back until that is closed. */
  readonly beginsThinking?: boolean;
  /** Whether the prompt has a closing tag, which the answer may quote. */
  promptHasTag?(): boolean;
}

/**
 * Tells leading thinking from the answer, even when its tags span chunks. It is a `<think>` block, or all that comes
 * before a closing tag that nothing opened. Later tags are the answer's own.
 */
export class InlineThinking {
  /** A closing tag came that nothing had opened. */
  wasUnopened = false;
  #state: "opening" | "thinking" | "unsure" | "closed" | "answer" = "opening";
  #closingTag = "";
  #held = "";
  #isBlank = true;
  #thinksApart = false;
  /** What has come while unsure, but for what is held. */
  #before = "";
  readonly #quoting = new Quoting();

  constructor(private readonly expected: Expectations = {}) {}

  /** The server sends thinking apart, so a closing tag in the text closes nothing. */
  thinksApart(): void {
    if (this.#state === "opening") this.#thinksApart = true;
  }

  push(delta: string): Delta[] {
    if (this.#state === "answer") return [{ type: "text", delta }];
    this.#held += delta;
    // A model that runs away with spaces must not have all of them read again for each chunk.
    this.#isBlank &&= delta.trim() === "";
    if (this.#isBlank) return [];
    if (this.#state === "opening") return this.#open();
    if (this.#state === "unsure") return this.#watch();
    return this.#state === "thinking" ? this.#think() : this.#resume();
  }

  /** `isThinking` says that what was held back is known to be thinking which was never closed. */
  flush(isThinking = false): Delta[] {
    if (this.#state === "unsure" && this.expected.beginsThinking) this.#held = this.#before + this.#held;
    this.#before = "";
    return this.#release(
      this.#state === "thinking" || (this.#state === "unsure" && isThinking) ? "thinking" : "text",
      this.#held.length,
    );
  }

  #open(): Delta[] {
    const start = this.#held.trimStart();
    const tag = TAGS.find((name) => start.startsWith(`<${name}>`));
    if (tag) {
      this.#state = "thinking";
      this.#closingTag = `</${tag}>`;
      this.#held = start.slice(tag.length + 2);
      return this.#think();
    }
    if (TAGS.some((name) => `<${name}>`.startsWith(start))) return [];
    this.#state = this.#thinksApart ? "answer" : "unsure";
    return this.#thinksApart ? this.flush() : this.#watch();
  }

  #think(): Delta[] {
    const end = this.#held.indexOf(this.#closingTag);
    if (end < 0) return this.#release("thinking", this.#held.length - this.#closingTag.length);
    const thinking = this.#release("thinking", end);
    this.#held = this.#held.slice(this.#closingTag.length);
    this.#state = "closed";
    return [...thinking, ...this.#resume()];
  }

  /** Passes on text up to each `<` that may begin a tag. */
  #watch(): Delta[] {
    const held = this.#held;
    let [read, at] = [0, held.indexOf("<")];
    for (; at >= 0; at = held.indexOf("<", at + 1)) {
      const ahead = held.slice(at, at + CLOSING.length);
      const tag = [OPENING, CLOSING].find((each) => ahead.startsWith(each));
      if (!tag && (OPENING.startsWith(ahead) || CLOSING.startsWith(ahead))) break;
      if (!tag) continue;
      this.#quoting.read(held.slice(read, at));
      read = at;
      if (this.#quoting.isInside) continue;
      if (tag === OPENING) return this.#giveUp();
      if (this.#quoting.isAtLineStart || !this.expected.promptHasTag?.()) return this.#close(at);
    }
    const end = at < 0 ? held.length : at;
    this.#quoting.read(held.slice(read, end));
    this.#before += held.slice(0, end);
    const text = this.#release("text", end);
    return this.expected.beginsThinking ? [] : text;
  }

  /** The answer has tags of its own. */
  #giveUp(): Delta[] {
    const text = this.flush();
    this.#state = "answer";
    return text;
  }

  #close(at: number): Delta[] {
    const wasShown = this.#before !== "" && !this.expected.beginsThinking;
    const delta = this.#before + this.#held.slice(0, at);
    this.#held = this.#held.slice(at + CLOSING.length);
    this.#state = "closed";
    this.wasUnopened = true;
    return [{ type: "thinking", delta, ...(wasShown && { restart: true }) }, ...this.#resume()];
  }

  #resume(): Delta[] {
    this.#held = this.#held.trimStart();
    if (this.#held) this.#state = "answer";
    return this.flush();
  }

  #release(type: Delta["type"], length: number): Delta[] {
    if (length <= 0) return [];
    const delta = this.#held.slice(0, length);
    this.#held = this.#held.slice(length);
    return [{ type, delta }];
  }
}
