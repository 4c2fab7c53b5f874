import {
  costOf,
  everyResult,
  printable,
  type Results,
  resultText,
  showCount,
  showResponse,
} from "@orchestra/core/report";
import type { OpenedRun } from "@orchestra/runtime";
import { oneLine, painterFor, wrapped } from "../terminal/style.ts";
import { showTime } from "./printing.ts";

/** A stored run for reading: its figures, its input and every response. */
export function runText({ summary, input, results }: OpenedRun, folder: string): string {
  const paint = painterFor(process.stdout);
  const [total, read, written] = [summary.total_tokens, summary.input_tokens, summary.output_tokens].map(showCount);
  const facts = [
    `Ensemble: ${summary.ensemble}`,
    `Run: ${summary.stamp}`,
    `Status: ${summary.status}`,
    ...(summary.resumed_from ? [`Resumed from: ${summary.resumed_from}`] : []),
    `Tokens: ${total} (${read} in, ${written} out)`,
    `Cost: ${costOf(summary)}`,
    `Time: ${showTime(summary.duration_ms)}`,
    `Folder: ${folder}`,
  ];
  const sections = [...(input ? [["Input", showResponse(input)] as const] : []), ...sectionsOf(results)].map(
    ([title, body]) => `${paint("bold", `${oneLine(title)}:`)}\n${wrapped(printable(body), process.stdout)}`.trimEnd(),
  );
  return `${[facts.map(oneLine).join("\n"), ...sections].join("\n\n")}\n`;
}

function sectionsOf(results: Results): (readonly [title: string, body: string])[] {
  return Array.from(everyResult(results), ([path, result]) => {
    const decision = "summary" in result && !result.instances && `[${result.summary}]`;
    return [`${path} (${result.status})`, [resultText(result), decision].filter(Boolean).join("\n")];
  });
}
