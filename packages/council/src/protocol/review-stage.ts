import type { Stages } from "@orchestra/core/extend";
import { type Aggregate, aggregateRankings } from "../ranking/aggregate.ts";
import { labelAt, relabel, rotated } from "../ranking/labels.ts";
import { parseRanking } from "../ranking/parse-ranking.ts";
import type { Reply } from "./call-log.ts";
import { ballotPrompt, reviewPrompt, taskAndAnswers } from "./prompts.ts";
import type { Assessment, PeerReview } from "./result.ts";
import { askAll, type StageContext } from "./stage.ts";

/** Stage 2. A review with no readable ballot is kept, and its author is asked for the ballot once more. */
export function* gatherReviews(context: StageContext, assessments: readonly Assessment[]): Stages<PeerReview[]> {
  const { council, question, log } = context;
  const labels = assessments.map((_, index) => labelAt(index));
  const ballotIn = ({ value, truncated }: Reply): string[] => {
    const ranking = parseRanking(String(value), labels);
    // A list that the token limit cut short is not a choice to rank only some.
    return truncated && ranking.length < labels.length ? [] : ranking;
  };

  const calls = council.members.flatMap((participant, seat) => {
    const own = assessments.findIndex((assessment) => assessment.seat === seat);
    if (own < 0) return [];
    const shown = rotated(assessments, own);
    const material = taskAndAnswers(council.system, question, shown);
    return { participant, seat, shown, material, message: reviewPrompt(material, labels.length) };
  });
  const reviews = yield* askAll(context, "review", calls);
  const secondRequests = reviews
    .filter((review) => ballotIn(review).length === 0)
    .map((review) => ({ ...review, message: ballotPrompt(review.material, labels.length, String(review.value)) }));
  const lateBallots = yield* askAll(context, "ballot", secondRequests);

  return reviews.map((review) => {
    const { participant, seat, shown, author } = review;
    const late = lateBallots.find((ballot) => ballot.participant === participant);
    const ranking = ballotIn(late ?? review);
    if (late && ranking.length === 0) {
      log.fail(2, author.model, "invalid_output", "Asked twice, it gave no readable ranking, so it has no vote.");
    }
    const shownOrder = shown.map(({ label }) => label);
    const originalText = late ? `${review.value}\n\n${late.value}` : String(review.value);
    return {
      ...author,
      reviewText: relabel(originalText, shownOrder),
      parsedRanking: ranking.flatMap((label) => shownOrder[labels.indexOf(label)] ?? []),
      seat,
      shownOrder,
      originalText,
      askedAgain: secondRequests.some((request) => request.participant === participant),
    };
  });
}

/** If the caller's aggregation fails, that is recorded and the average rank is used. */
export function countBallots(
  { council: { settings }, log }: StageContext,
  assessments: readonly Assessment[],
  reviews: readonly PeerReview[],
): Aggregate {
  const labels = assessments.map(({ label }) => label);
  const ballots = reviews.map(({ parsedRanking, seat }) => ({
    ranking: parsedRanking,
    own: assessments.find((assessment) => assessment.seat === seat)?.label,
  }));
  const { aggregation, discardSelfVotes } = settings;
  return (
    log.attempt(2, "The aggregation", () => aggregateRankings(labels, ballots, { aggregation, discardSelfVotes })) ??
    aggregateRankings(labels, ballots, { discardSelfVotes })
  );
}
