/** Follows a text as it comes, to say whether its end is inside a code span, a fence or a string of a JSON answer. */
export class Quoting {
  /** Only spaces have come since the last line break. */
  isAtLineStart = true;
  /** The run of backticks or tildes that has not ended yet. */
  #run = "";
  #runBeganLine = false;
  #fence = "";
  #span = "";
  #isJson: boolean | undefined;
  #isInString = false;
  #isEscaped = false;

  get isInside(): boolean {
    this.#endRun();
    return Boolean(this.#fence || this.#span) || this.#isInString;
  }

  read(text: string): void {
    for (const character of text) {
      if (character !== this.#run[0]) this.#endRun();
      if (character === "`" || character === "~") {
        if (!this.#run) this.#runBeganLine = this.isAtLineStart;
        this.#run += character;
      }
      if (character === "\n") {
        // A stray backtick or quotation mark reaches no further than its line.
        this.#span = "";
        this.#isInString = false;
        this.isAtLineStart = true;
      } else if (character.trim()) {
        this.isAtLineStart = false;
        this.#isJson ??= '{["'.includes(character);
      }
      if (this.#isJson && character === '"' && !this.#isEscaped) this.#isInString = !this.#isInString;
      this.#isEscaped = character === "\\" && !this.#isEscaped;
    }
  }

  #endRun(): void {
    const run = this.#run;
    if (!run) return;
    this.#run = "";
    if (this.#fence) {
      if (run.startsWith(this.#fence)) this.#fence = "";
    } else if (this.#runBeganLine && run.length >= 3) {
      this.#fence = run;
    } else if (run[0] === "`") {
      this.#span = this.#span === run ? "" : this.#span || run;
    }
  }
}
