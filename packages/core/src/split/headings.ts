import { isBlank, type Line } from "./line.ts";

const LONGEST_TITLE = 100;

/** Gives each line of Markdown its heading. With `startsPieces`, each heading that follows some text starts a piece. */
export function markHeadings(lines: readonly Line[], startsPieces: boolean): void {
  let above: { level: number; title: string }[] = [];
  let heading: string | undefined;
  let fence: string | undefined;
  let hasText = false;
  for (const [at, line] of lines.entries()) {
    const [, marks, rest = ""] = /^ {0,3}(`{3,}|~{3,})(.*)/.exec(line.text) ?? [];
    const found = fence || marks ? undefined : headingAt(lines, at);
    if (!fence) fence = marks;
    else if (marks?.startsWith(fence) && !rest.trim()) fence = undefined;
    if (found) {
      above = [...above.filter(({ level }) => level < found.level), found];
      heading = above.map(({ title }) => title).join(" > ");
      line.isStart = startsPieces && hasText;
      hasText = false;
    } else hasText ||= !isBlank(line) && !UNDERLINE.test(line.text);
    line.heading = heading;
  }
}

const UNDERLINE = /^(={3,}|-{3,})\s*$/;

function headingAt(lines: readonly Line[], at: number): { level: number; title: string } | undefined {
  const { text } = lines[at] as Line;
  const [, hashes, title] = /^ {0,3}(#{1,6})[ \t]+(\S.*)/.exec(text) ?? [];
  if (hashes && title) return { level: hashes.length, title: shortened(title) };
  const next = lines[at + 1]?.text ?? "";
  const standsAlone = isBlank(lines[at - 1] ?? { text: "" }) && !isBlank({ text });
  return standsAlone && UNDERLINE.test(next) ? { level: next[0] === "=" ? 1 : 2, title: shortened(text) } : undefined;
}

const shortened = (title: string): string =>
  [...title.slice(0, 2 * LONGEST_TITLE)].slice(0, LONGEST_TITLE).join("").trim().replace(/ #+$/, "");
