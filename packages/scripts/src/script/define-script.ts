import type { ScriptRequest } from "./request.ts";

// Scripts receive this function as source text (see node-flags.ts), so it may use nothing but Node's globals.

/**
 * Makes a function the body of a script: it gets the request, and what it returns is the response.
 * What it throws fails the agent. `console` writes to standard error, so logging cannot spoil the response.
 */
export async function defineScript<Input = unknown, Parameters = ScriptRequest["parameters"]>(
  handle: (request: ScriptRequest<Input, Parameters>) => unknown,
): Promise<void> {
  globalThis.console = new console.Console(process.stderr);
  try {
    let request = "";
    for await (const chunk of process.stdin.setEncoding("utf8")) request += chunk;
    // As in the engine, an integer that a number would round is a bigint. It crosses JSON as a marked string.
    const mark = `${crypto.randomUUID()}:`;
    let isQuoted = false;
    const marked = request.replaceAll(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
      if (token === '"') isQuoted = !isQuoted;
      return !isQuoted && /^-?\d{16,}$/.test(token) && `${Number(token)}` !== token ? `"${mark}${token}"` : token;
    });
    const given = JSON.parse(marked, (_, held) =>
      typeof held === "string" && held.startsWith(mark) ? BigInt(held.slice(mark.length)) : held,
    );
    const response = JSON.stringify((await handle(given)) ?? null, (_, held) =>
      typeof held === "bigint" ? mark + held : held,
    );
    process.stdout.write(response.replaceAll(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1"));
  } catch (error) {
    console.error(error);
    const message = error instanceof Error ? error.message : String(error);
    process.stdout.write(JSON.stringify({ success: false, error: message }));
    process.exitCode = 1;
  }
}
