import type { CouncilResult, Failure } from "./protocol/result.ts";

const modelsIn = (failures: readonly Failure[]): string =>
  [...new Set(failures.flatMap(({ model }) => model ?? []))].join(", ");

/** What makes a result degraded, in a few sentences. The causes are in `failures`. */
export function describeDegradation({ meta }: CouncilResult): string {
  const { failures, writtenBy, stage3Fallback, aggregateRankings, ties, partial, missing } = meta;
  const losses = ["answer", "vote", "synthesis"].map((what, index) => {
    const failed = modelsIn(failures.filter(({ stage, code }) => stage === index + 1 && code !== "truncated"));
    return failed && `No ${what} from ${failed}.`;
  });
  const cut = modelsIn(failures.filter(({ code }) => code === "truncated"));
  let standing = aggregateRankings.length > 0 ? "the top-ranked answer" : "the first answer, unranked";
  if (ties[0]?.includes(writtenBy.label ?? "")) standing = "one of the answers that tied for first";
  const authors = {
    chairman: `The chairman ${writtenBy.model} wrote it.`,
    deputy: `The deputy ${writtenBy.model} wrote it.`,
    member: `This is ${stage3Fallback ? standing : "the agreed answer"}, by ${writtenBy.model}.`,
  };
  const sentences = [
    partial ? `The result is degraded and partial: ${missing.join("; ")}.` : "The result is degraded.",
    ...losses,
    cut && `The token limit cut a reply of ${cut}.`,
    authors[writtenBy.role],
  ];
  return sentences.filter(Boolean).join(" ");
}
