import type { Line } from "./line.ts";

const HUNK = /^@@+ -[\d, -]+\+(\d+)[\d,]* @@/;
const GIT_HEADER = /^diff --(?:git|cc|combined) (.*)/;

/**
 * Starts a piece at each file of a unified diff, and numbers the lines as in the new file. A hunk's counts are not
 * relied on, as they are wrong in a diff that someone has shortened. Text that is no diff is left as it is.
 */
export function markDiff(lines: readonly Line[]): void {
  const textAt = (at: number): string => lines[at]?.text ?? "";
  const isGit = lines.some(({ text }) => GIT_HEADER.test(text));
  // Changed lines can look like a plain header, but never like git's.
  const startsFile = (at: number): boolean =>
    isGit
      ? GIT_HEADER.test(textAt(at))
      : textAt(at).startsWith("--- ") && textAt(at + 1).startsWith("+++ ") && HUNK.test(textAt(at + 2));
  const starts = lines.flatMap((_, at) => (startsFile(at) ? at : []));
  for (const [index, start] of starts.entries()) {
    const end = starts[index + 1] ?? lines.length;
    const file = fileOf(lines.slice(start, end));
    // What comes before the first file, such as a commit's message, goes with that file.
    const own = lines.slice(index === 0 ? 0 : start, end);
    let next: number | undefined;
    for (const [at, line] of own.entries()) {
      const hunk = HUNK.exec(line.text);
      if (hunk) next = Math.max(1, Number(hunk[1]));
      // In a log, the next commit's message is indented as a line of context is.
      else if (line.text.startsWith("commit ")) next = undefined;
      const isHeader = next === undefined || !/^[-+ \r\n]/.test(line.text);
      Object.assign(line, { file, isHeader, isStart: at === 0, number: next ?? 1 });
      if (next !== undefined && !isHeader && !line.text.startsWith("-")) next++;
    }
  }
}

function fileOf(lines: readonly Line[]): string {
  const firstHunk = lines.findIndex(({ text }) => HUNK.test(text));
  const headers = lines.slice(0, firstHunk < 0 ? undefined : firstHunk).map(({ text }) => text.trimEnd());
  const after = (start: RegExp): string | undefined => headers.find((text) => start.test(text))?.replace(start, "");
  const renamed = after(/^(rename|copy) to /);
  if (renamed) return unquoted(renamed);
  // A binary file or a change of mode has only git's header, which holds the same path twice.
  const twice = after(/^diff --git /);
  const path = after(/^\+\+\+ (?!\/dev\/null)/) ?? after(/^--- /) ?? twice?.slice((twice.length + 1) / 2);
  return unquoted((path ?? after(/^diff --\w+ /) ?? "").replace(/\t.*/, "")).replace(/^[ab]\//, "");
}

/** Git quotes a name that is not ASCII, and writes its bytes in octal. */
function unquoted(path: string): string {
  if (!path.startsWith('"')) return path;
  return path.slice(1, -1).replaceAll(/((?:\\[0-7]{3})+)|\\(["\\])/g, (_, octal: string | undefined, mark: string) => {
    const bytes = octal?.split("\\").slice(1);
    return bytes ? new TextDecoder().decode(Uint8Array.from(bytes, (byte) => Number.parseInt(byte, 8))) : mark;
  });
}
