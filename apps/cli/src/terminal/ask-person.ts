import { openSync } from "node:fs";
import { createInterface, type Interface } from "node:readline";
import { ReadStream } from "node:tty";
import { type AskPerson, allowedAnswers, type Question, readAnswer } from "@orchestra/core";
import { printable } from "@orchestra/core/report";
import { whileInterruptible } from "./interrupts.ts";
import { oneLine, painterFor, wrapped } from "./style.ts";

/** A pipe that its owner merely left open would otherwise hold the run for ever. */
const SILENT_PIPE_MS = 5000;

/** Puts a run's questions to whoever is at standard input, one at a time: a person, or a line of a pipe. */
export class Asker {
  /** Clears the terminal of anything that redraws. Gives a function that brings it back. */
  makeRoom: () => () => void = () => () => {};
  #reader: { readonly lines: AsyncIterator<string>; readonly isTerminal: boolean; close(): void } | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #nobody = false;

  readonly ask: AskPerson = (question) => {
    const answer = this.#turn.then(() => (question.signal.aborted ? undefined : this.#put(question)));
    this.#turn = answer;
    return answer;
  };

  close(): void {
    this.#reader?.close();
  }

  async #put(question: Parameters<AskPerson>[0]): Promise<string | undefined> {
    const { stderr } = process;
    const paint = painterFor(stderr);
    const restore = this.makeRoom();
    try {
      stderr.write(
        `${paint("cyan", `? ${oneLine(question.agent)}`)}\n${wrapped(printable(question.question), stderr)}\n`,
      );
      // It is shown all the same: whoever answers it later with --answer must know what they approve.
      if (this.#nobody) return undefined;
      for (;;) {
        stderr.write(`${paint("dim", hintFor(question))}> `);
        const line = await this.#nextLine(question.signal);
        if (!this.#reader?.isTerminal || line === undefined) stderr.write(`${oneLine(line ?? "")}\n`);
        // A pipe is not asked again: its next line is meant for the next question.
        if (line === undefined || !this.#reader?.isTerminal) return line;
        const answer = readAnswer(question, line) ?? question.choices?.[Number(line) - 1];
        if (answer !== undefined) return answer;
      }
    } finally {
      restore();
    }
  }

  async #nextLine(signal: AbortSignal): Promise<string | undefined> {
    this.#reader ??= openReader();
    const { lines, isTerminal } = this.#reader;
    let timer: NodeJS.Timeout | undefined;
    const givenUp = new Promise<undefined>((resolve) => {
      signal.addEventListener("abort", () => resolve(undefined));
      if (!isTerminal) timer = setTimeout(resolve, SILENT_PIPE_MS, undefined);
    });
    const read = await Promise.race([lines.next(), givenUp]).finally(() => clearTimeout(timer));
    this.#nobody = !read || read.done === true;
    return this.#nobody ? undefined : read?.value.replace(/^\uFEFF/, "");
  }
}

/** Does work that Ctrl-C may stop, and whose questions are put at the terminal. */
export function whileAttended<Result>(work: (signal: AbortSignal, asker: Asker) => Promise<Result>): Promise<Result> {
  const asker = new Asker();
  return whileInterruptible((signal) => work(signal, asker)).finally(() => asker.close());
}

function hintFor(question: Question): string {
  const options = question.choices?.map((choice, index) => `${index + 1}) ${choice}`) ?? allowedAnswers(question);
  const parts = [options?.join(question.choices ? "  " : " or "), question.default && `[${question.default}]`];
  return parts.map((part) => (part ? `${oneLine(part)} ` : "")).join("");
}

function openReader(): { lines: AsyncIterator<string>; isTerminal: boolean; close(): void } {
  const keyboard = process.stdin.readableEnded && process.stderr.isTTY ? openKeyboard() : undefined;
  const input = keyboard ?? process.stdin;
  // The terminal's own line editing is left on, so that Ctrl-C stays a signal.
  const reader: Interface = createInterface({ input, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
  const lines = reader[Symbol.asyncIterator]();
  if (input.readableEnded) reader.close();
  const close = (): void => {
    reader.close();
    input.destroy();
  };
  return { lines, isTerminal: input.isTTY === true, close };
}

/** The person is still at the terminal after the input came from a pipe. */
function openKeyboard(): ReadStream | undefined {
  try {
    return new ReadStream(openSync("/dev/tty", "r"));
  } catch {
    return undefined;
  }
}
