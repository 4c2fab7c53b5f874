// Splits a diff, or plain source code, into pieces that fit a model's context: [{ file, text }].
// Each line starts with its number in the new file, so that a reviewer can cite it.
import { defineScript } from "@orchestra/scripts/helper";

const HUNK = /^@@ -[\d,]+ \+(\d+)[\d,]* @@/;
const BINARY = /^Binary files (.+) and (.+) differ$/;
const GENERATED = /(^|\/)(package-lock\.json|pnpm-lock\.yaml|go\.sum)$|\.(lock|map|min\.js|min\.css)$/;

defineScript(({ input, parameters: { max_characters: limit = 6000, allow_empty: allowsEmpty } }) => {
  if (allowsEmpty && !input.trim()) return { pieces: [], passed_over: [] };
  if (!input.trim()) throw new Error("There is no code to review. Pipe in a diff, or give a file with --input-file.");
  const lines = input.trimEnd().split(/\r?\n/);
  const isDiff = lines.some((line, index) => startsFile(lines, index) || BINARY.test(line));
  const numbered = isDiff
    ? fromDiff(lines)
    : lines.map((line, index) => ({ file: "input", text: `${index + 1}  ${line}` }));

  const pieces = [];
  for (const { file, text } of numbered) {
    if (text === undefined || GENERATED.test(file)) {
      if (pieces.at(-1)?.file !== file) pieces.push({ file, generated: true });
      continue;
    }
    for (let start = 0; start < text.length; start += limit) {
      const [last, part] = [pieces.at(-1), text.slice(start, start + limit)];
      if (last?.file === file && last.text.length + part.length < limit) last.text += `\n${part}`;
      else pieces.push({ file, text: part });
    }
  }
  return {
    pieces: pieces.filter(({ generated }) => !generated),
    passed_over: pieces.filter(({ generated }) => generated).map(({ file }) => file),
  };
});

function startsFile(lines, index) {
  const [before, after = "", hunk = ""] = lines.slice(index, index + 3);
  return before.startsWith("--- ") && after.startsWith("+++ ") && HUNK.test(hunk);
}

/** A hunk's line counts are not relied on: they are wrong in a diff that someone has shortened. */
function fromDiff(lines) {
  const numbered = [];
  let [file, number] = ["", undefined];
  // Git starts each file with a line of its own, so changed lines that look like a file's header are not one.
  const isGit = lines.some((line) => line.startsWith("diff --git "));
  for (const [index, line] of lines.entries()) {
    const [, before, after] = BINARY.exec(line) ?? [];
    if (after) {
      numbered.push({ file: (after === "/dev/null" ? before : after).replace(/^"?([ab]\/)?|"$/g, "") });
    } else if (startsFile(lines, index) && !(isGit && number !== undefined)) {
      const named = lines[index + 1].startsWith("+++ /dev/null") ? line : lines[index + 1];
      [file, number] = [named.replace(/^.{4}"?([ab]\/)?|"?(\t.*)?$/g, ""), undefined];
    } else if (HUNK.test(line)) {
      number = Number(line.match(HUNK)[1]);
    } else if (/^(diff|commit) /.test(line)) {
      number = undefined;
    } else if (number !== undefined && !line.startsWith("\\")) {
      numbered.push({ file, text: `${line.startsWith("-") ? number : number++} ${line}` });
    }
  }
  return numbered;
}
