import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";

export interface MessageReader {
  /** Prompts on a terminal. It gives `undefined` once the input has ended. */
  next(): Promise<string | undefined>;
  close(): void;
}

/** Lines that follow each other faster than this were pasted. */
const PASTE_MS = 30;

/** Reads a message a line from standard input. What is pasted into a terminal is one message, as each is paid for. */
export function openMessageReader(): MessageReader {
  const { stdin: input, stderr: output } = process;
  const reader = createInterface({ input, output, terminal: input.isTTY && output.isTTY });
  // Line editing takes Ctrl-C for a key.
  reader.on("SIGINT", () => process.kill(process.pid, "SIGINT"));

  const messages = new PassThrough({ objectMode: true });
  const lines: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  // A paste that does not end its last line waits for Enter.
  const send = (): void => void (reader.line || messages.write(lines.splice(0).join("\n")));
  reader.on("line", (line) => {
    lines.push(line.replace(/^\uFEFF/, ""));
    clearTimeout(timer);
    if (input.isTTY) timer = setTimeout(send, PASTE_MS);
    else send();
  });
  let isOpen = true;
  reader.on("close", () => {
    isOpen = false;
    setTimeout(() => messages.end(), PASTE_MS);
  });

  const received = messages[Symbol.asyncIterator]();
  return {
    async next() {
      if (input.isTTY && isOpen) reader.prompt();
      return (await received.next()).value;
    },
    close: () => reader.close(),
  };
}
