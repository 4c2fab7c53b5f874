const MB = 1024 * 1024;
/** The SDKs hold an event until it is whole, and some read it again for each chunk. */
const MAX_EVENT = 4 * MB;
/** For all that is not the answer's text or thinking, which the engine limits: tool calls, comments, pings. */
const MAX_OVERHEAD = 32 * MB;
/** A line takes an SDK time however short it is. */
const PER_LINE = 64;
/** More than any vendor wraps around one piece of an answer. */
const WRAPPING = 1024;

/** The end of a server-sent event, or of a line that is a JSON document. */
const BOUNDARY = /\n\r?\n|\r\r|\}\r?\n\{/;

/** Says when a response has grown past any answer, before an SDK has filled the memory with it. */
export class SizeLimit {
  /** Which limit was passed, once one has been. */
  passed: string | undefined;
  /** A batch's results are many answers in one response. */
  isLifted = false;
  #sinceBoundary = 0;
  #overhead = 0;
  #end = "";

  /** Throws once a limit is passed. */
  read(text: string): void {
    if (this.isLifted) return;
    const joined = this.#end + text;
    this.#end = joined.slice(-3);
    this.#sinceBoundary = BOUNDARY.test(joined) ? 0 : this.#sinceBoundary + text.length;
    this.#overhead += text.length;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#overhead += PER_LINE;
    if (this.#sinceBoundary > MAX_EVENT) this.passed = `one event of its stream passed ${MAX_EVENT / MB} MB`;
    if (this.#overhead > MAX_OVERHEAD)
      this.passed = `its stream passed ${MAX_OVERHEAD / MB} MB or 500,000 lines beside its text`;
    if (this.passed) throw new Error(this.passed);
  }

  /** A piece of text or thinking has come out of what was read. */
  allowFor(piece: string): void {
    this.#overhead -= piece.length + WRAPPING;
  }
}
