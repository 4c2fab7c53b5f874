import { readFileSync } from "node:fs";
import { type ModelChoice, OrchestraError } from "@orchestra/core";
import { faultOfAnswerRule, nearest } from "@orchestra/core/internal";
import { withPlainLineEnds } from "@orchestra/core/internal/node";
import { shownPath } from "@orchestra/core/node";
import { judgeScorer, matchScorer, type Scorer, taskScorer } from "@orchestra/eval/internal";
import type { Project } from "@orchestra/project";
import { scriptAgent, searchScripts } from "@orchestra/project/internal";

const PLAIN = ["exact", "contains", "last_number", "choice"] as const;
const CHOICES = "exact, contains, last_number, choice, field:PATH, pattern:EXPRESSION, script:PATH or judge:PROFILE";

const refuse = (message: string): OrchestraError => new OrchestraError("invalid_configuration", message);

/** The scorer that `--score` names. Its `name` names it again from the project's root. */
export function namedScorer(project: Project, spelling: string, choose: (profile: string) => ModelChoice): Scorer {
  const [, written = "", argument = ""] = /^([^:=]*)[:=]?(.*)$/s.exec(spelling) ?? [];
  const kind = written.trim().toLowerCase().replace("-", "_");
  const plain = PLAIN.find((name) => name === kind);
  if (plain && argument === "") return matchScorer(plain);
  if (kind === "judge" && argument)
    return { ...judgeScorer(choose(argument.trim())), name: `judge:${argument.trim()}` };
  if (kind === "script" && argument) return scriptScorer(project, argument.trim());
  if ((kind === "field" || kind === "pattern") && argument) {
    const rule = kind === "field" ? { field: argument.trim() } : { pattern: argument };
    const fault = faultOfAnswerRule(rule);
    if (fault) throw refuse(`Answers cannot be scored by ${spelling}: ${fault}.`);
    return matchScorer(rule);
  }
  const meant = nearest(kind, PLAIN);
  throw refuse(`"${spelling}" is no way to score${meant ? `; did you mean "${meant}"?` : "."} Give ${CHOICES}.`);
}

function scriptScorer(project: Project, written: string): Scorer {
  const found = searchScripts(project, written, project.cwd);
  if (typeof found !== "string") throw refuse(`The scoring script "${written}" does not exist. Check the path.`);
  const work = scriptAgent(project, { written, found, protocol: "orchestra", fanOut: false, sibling: () => undefined });
  // Git may check the same script out with other line ends.
  const text = withPlainLineEnds(readFileSync(found, "utf8"));
  return taskScorer(`script:${shownPath(found, project.root)}`, work, text);
}
