import { counted, listNames } from "@orchestra/core/report";
import type { AttemptDocument, EvaluationDocument } from "@orchestra/eval";
import { oneLine } from "../terminal/style.ts";

const MOST_CAUSES = 3;
const MOST_CASES = 5;
const CUT = "was cut off at the token limit in";

/** What happened, and why if the causes differ. */
function troubleOf({
  status,
  reason = "",
  truncated,
  partial,
}: AttemptDocument): [what: string, cause: string] | undefined {
  if (truncated) return [CUT, "these count as failed. Raise max_tokens, and resume."];
  if (status === "failed") return ["failed", reason];
  if (status === "unscored") return ["was not scored on", reason];
  return partial ? ["answered despite a failed agent in", ""] : undefined;
}

/** Whatever besides a wrong answer bears on a score: a line for each system and cause, with the cases. */
export function troubleLines({ systems, cases }: EvaluationDocument, detailed: boolean): string[] {
  return systems.flatMap(({ name }, column) => {
    const groups = new Map<string, { what: string; cause: string; ids: string[] }>();
    for (const { id, results } of cases) {
      const [what, cause = ""] = troubleOf(results[column] as AttemptDocument) ?? [];
      if (what === undefined) continue;
      // A timeout's message names its task, which differs from case to case.
      const key = what + cause.replaceAll(/cases\/[\w-]+\/|\d+/g, "");
      const group = groups.get(key) ?? { what, cause, ids: [] };
      groups.set(key, group);
      group.ids.push(String(id));
    }
    const lines = [...groups.values()]
      .sort((a, b) => Number(b.what === CUT) - Number(a.what === CUT) || b.ids.length - a.ids.length)
      .map(({ what, cause, ids }) => {
        const which = listNames(ids, detailed ? ids.length : MOST_CASES);
        return oneLine(`${name} ${what} ${counted(ids.length, "case")} (${which})${cause ? `: ${cause}` : "."}`);
      });
    if (detailed || lines.length <= MOST_CAUSES + 1) return lines;
    return [...lines.slice(0, MOST_CAUSES), `And ${lines.length - MOST_CAUSES} more causes: --detailed lists them.`];
  });
}
