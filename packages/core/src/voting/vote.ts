import { OrchestraError } from "../errors/error.ts";
import type { Outcome } from "../task/outcome.ts";
import { staged } from "../task/staged.ts";
import type { Composite } from "../task/work.ts";
import { listNames } from "../text/suggest.ts";
import { Panel, type Panelists, type PanelSettings } from "./panel.ts";
import { explainAbstentions, groupByAnswer, noAnswer, rounded, showAnswer, votesOf } from "./tally.ts";

/** Who votes, and what a tie means. */
export interface VoteRules extends Panelists {
  /** `"first"` gives a tie to the model that was listed first, with a warning. That is the default. */
  readonly onTie?: "first" | "fail";
}

/** Asks all at once. Its value is the first reply that gives the answer with the most votes, whole. */
export function vote(settings: PanelSettings & VoteRules): Composite {
  const panel = new Panel(settings, settings, false);
  const traits = { kind: "vote", parts: panel.members, oneAnswer: true, sendsInput: !settings.prompt };
  return staged(traits, function* (_task, { emit, path }) {
    const replies = yield* panel.ask();
    const groups = groupByAnswer(replies);
    const [winners, runnersUp = []] = groups;
    const unfit = replies.map(({ name }) => name);
    if (!winners)
      return { status: "failed", error: noAnswer(`Nobody voted: ${explainAbstentions(replies)}.`, replies), unfit };

    const [winner] = winners;
    const votes = votesOf(winners);
    const margin = rounded(votes - votesOf(runnersUp));
    const leaders = groups.filter((same) => votesOf(same) === votes).map(([reply]) => reply);
    const tied = margin === 0 ? leaders : [];
    const count = {
      answer: winner.answer,
      votes,
      voters: replies.length,
      margin,
      tied: tied.map(({ answer }) => answer),
      tally: groups.map((same) => ({ answer: same[0].answer, votes: votesOf(same), by: same.map(({ name }) => name) })),
      abstained: replies.flatMap(({ name, abstention }) =>
        abstention === undefined ? [] : { name, because: abstention },
      ),
    };
    if (tied.length > 0) {
      const tie = `The vote is tied between ${listNames(tied.map(showAnswer), 4)}`;
      if (settings.onTie === "fail") {
        const error = new OrchestraError("invalid_output", `${tie}. Add a voter, or let the first win a tie.`);
        return { status: "failed", error, unfit, details: { vote: { ...count, answer: null } } };
      }
      emit({ type: "warning", message: `${tie}. The answer of ${winner.name}, listed first, is taken.` });
    }
    const lead = margin === 0 ? "a tie" : `a margin of ${margin}`;
    const won = `${showAnswer(winner)} has ${votes} of ${votesOf(replies)} votes, ${lead}`;
    const abstainers = count.abstained.map(({ name }) => name);
    const silent = abstainers.length;
    const missing = [`only ${replies.length - silent} of the ${replies.length} voters of "${path}" answered`];
    return {
      ...(2 * silent < replies.length ? { status: "success" } : { status: "partial", missing, unfit: abstainers }),
      ...(silent > 0 && { degraded: true }),
      value: (winner.outcome as Outcome & { value: unknown }).value,
      details: { vote: count, summary: [won, explainAbstentions(replies)].filter(Boolean).join("; ") },
    };
  });
}
