import type { TaskState } from "@orchestra/core/report";
import type { ReactNode } from "react";
import { Section } from "../../parts/controls.tsx";
import { Markdown } from "../../parts/markdown.tsx";
import { Notice } from "../../parts/notices.tsx";
import { Value, ValueSection } from "../../parts/value.tsx";
import type { TaskProps } from "../../run/followed-run.ts";
import { Ballots } from "./ballots.tsx";
import { type CouncilDetails, letterOf } from "./details.ts";

const STAGES = ["answer", "review", "synthesis"];

export function councilIn({ outcome }: TaskState): CouncilDetails | undefined {
  const details = outcome?.details;
  return Array.isArray(details?.assessments) && details.meta ? (details as unknown as CouncilDetails) : undefined;
}

function authorship({ meta }: CouncilDetails): string {
  const { model_name: author, role } = meta.written_by;
  if (meta.stopped_early) return `The answers agreed, so there was no review. This one is by ${author}.`;
  if (meta.stage3_fallback) return `No chairman gave a result. This is the top-ranked answer, by ${author}.`;
  return `Written by the ${role}, ${author}.`;
}

export function CouncilView({ run, task }: TaskProps): ReactNode {
  const council = councilIn(task) as CouncilDetails;
  const { assessments, peer_reviews: reviews, meta } = council;
  const standingOf = (label: string): string | undefined => {
    const rank = meta.aggregate_rankings.find((each) => each.label === label)?.rank;
    return rank === undefined
      ? undefined
      : `${meta.ties.some((tie) => tie.includes(label)) ? "tied, " : ""}rank ${rank}`;
  };
  const isWholeRun = run.heading.source === "council";

  return (
    <>
      {[...meta.failures.entries()].map(([at, { stage, model, message }]) => (
        <Notice key={at} tone="warning">
          The {STAGES[stage - 1]} {model && `by ${model} `}failed: {message}
        </Notice>
      ))}
      <div className="columns">
        <div className="card sheet">
          <ValueSection title={isWholeRun ? "Verdict" : `Verdict of ${task.path}`} value={task.value} />
          <p className="quiet">{authorship(council)}</p>
          {isWholeRun && (
            <details>
              <summary>The question</summary>
              <p className="verbatim">{String(run.input)}</p>
            </details>
          )}
        </div>
        {reviews.length > 0 && <Ballots council={council} />}
      </div>
      <Section title="Answers">
        <div className="columns">
          {assessments.map(({ label, model, model_name: name, result_json: answer, truncated }) => (
            <article key={label} className="card sheet">
              <header>
                <span className="letter">{letterOf(label)}</span>
                <h3 title={model}>{name}</h3>
                <small>{standingOf(label)}</small>
              </header>
              <Value of={answer} />
              {truncated && <Notice tone="warning">It stops at the token limit.</Notice>}
            </article>
          ))}
        </div>
      </Section>
      {reviews.length > 0 && (
        <Section
          title="Reviews"
          aside={
            <small>
              Each reviewer had its own labels. “Assessment A” is changed to match the above, but a bare “A” is not.
            </small>
          }
        >
          <div className="columns">
            {reviews.map(({ seat, model, model_name: name, review_text: text, parsed_ranking: ranking }) => (
              <article key={seat} className="card sheet">
                <header>
                  <h3 title={model}>{name}</h3>
                  <small>{ranking.map(letterOf).join(" › ") || "no readable ballot"}</small>
                </header>
                <Markdown text={text} />
              </article>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}
