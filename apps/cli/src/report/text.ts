import {
  answerText,
  counted,
  printable,
  type RunRecord,
  resultText,
  showCost,
  showCount,
  type UsageTotals,
} from "@orchestra/core/report";

export function textReport(record: RunRecord): string {
  const { results, metadata, output } = record;
  const { agents, totals } = metadata.usage;
  // A fan-out's own section counts the instances that never got to run, which may be thousands.
  const shown = Object.entries(results).filter(
    ([name, { status, bypassed }]) =>
      !(name.endsWith("]") && (bypassed || status === "stopped" || status === "cancelled")),
  );
  const sections = shown.map(([name, result]) => {
    const profile = agents[name]?.model_profile ?? agents[name]?.model;
    return printable(`${name} (${result.status})${profile ? ` (${profile})` : ""}:\n${resultText(result)}\n`);
  });
  const mark = totals.estimated ? ", estimated" : "";
  const figures = [
    `Tokens: ${showCount(totals.total_tokens)} (${showCount(totals.total_input_tokens)} in, ${showCount(totals.total_output_tokens)} out${mark})`,
    `Cost: ${showCost(totals.total_cost_usd, totals.cost_incomplete)}${mark}`,
    ...reusedLines(metadata.usage),
    `Time: ${metadata.duration}`,
  ];
  return [...sections, ...(output ? [`Output:\n${answerText(record)}`] : []), `${figures.join("\n")}\n`].join("\n");
}

export function reusedLines({ reused, from_store: stored }: Partial<RunRecord["metadata"]["usage"]>): string[] {
  const costOf = (totals: UsageTotals): string => showCost(totals.total_cost_usd, totals.cost_incomplete);
  return [
    ...(reused ? [`Reused, and not paid for again: ${showCount(reused.total_tokens)} tokens, ${costOf(reused)}`] : []),
    ...(stored ? [`From the answer store: ${counted(stored.total_calls, "call")}, ${costOf(stored)}`] : []),
  ];
}
