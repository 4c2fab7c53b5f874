// Looks for credentials by their shape, which needs no model. It gives one review for each piece of code.
import { defineScript } from "@orchestra/scripts/helper";

const SHAPES = {
  "A private key": /-----BEGIN [A-Z ]*PRIVATE KEY-----/,
  "An access token": /\b(AKIA[A-Z0-9]{16}|gh[pousr]_\w{30,}|xox[abp]-[\w-]{20,}|sk-[\w-]{24,}|AIza[\w-]{35})/,
  "A password in a URL": /:\/\/[^\s/:@]+:[^\s/@${}<>]{4,}@/,
  "A password or key": /(password|passwd|secret|api_?key|token)["']?\s*[:=]\s*["'][^\s"'${}<>]{8,}["']/i,
};

defineScript(({ dependencies }) =>
  dependencies.split.response.pieces.map(({ text }) => ({ findings: text.split("\n").flatMap(findingsIn) })),
);

function findingsIn(numbered) {
  const [, line, mark] = numbered.match(/^(\d+) (.)/) ?? [];
  const what = Object.keys(SHAPES).find((name) => SHAPES[name].test(numbered));
  if (!what || mark === "-") return [];
  return {
    line: Number(line ?? 0),
    problem: `${what} seems to be written in the code.`,
    fix: "Revoke it, and read the new one from the environment or a secret store.",
    severity: "high",
  };
}
