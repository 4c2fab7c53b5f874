import { allowedAnswers } from "@orchestra/core";
import { listNames, type RunRecord, showCost, showCount } from "@orchestra/core/report";

const MOST_QUESTIONS = 10;

const quoted = (word: string): string => (/^[\w./=@:+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command that goes on with a run, with the caps and answers that it needs. */
export function resumeCommand(id: string, { needs = [], budget }: Pick<RunRecord, "needs" | "budget"> = {}): string {
  const answers = needs.flatMap((need) =>
    need.type === "answer" ? ["--answer", `${need.agent}=${allowedAnswers(need)?.join("|") ?? "TEXT"}`] : [],
  );
  const caps = [
    ...(budget?.suggested_max_cost ? ["--max-cost", String(budget.suggested_max_cost)] : []),
    ...(budget?.suggested_max_tokens_total ? ["--max-tokens-total", String(budget.suggested_max_tokens_total)] : []),
  ];
  const run = id.startsWith("-") ? id.slice(id.lastIndexOf("/") + 1) : id;
  return ["orchestra", "resume", run, ...caps, ...answers.slice(0, 2 * MOST_QUESTIONS)].map(quoted).join(" ");
}

/** Why a run stopped, a line for each cause. */
export function stopReasons({ needs = [], budget }: RunRecord): string[] {
  const held = needs.flatMap((need) => (need.type === "budget" ? (need.label ?? need.agent) : []));
  // No flag raises a nested ensemble's own cap.
  const nested = needs.flatMap((need) =>
    need.type === "budget" && need.within ? `${need.agent}: ${need.because}.` : [],
  );
  const caps = [
    budget?.suggested_max_cost &&
      `The next call could pass the cap of ${showCost(budget.max_cost)}, ` +
        `of which ${showCost(budget.charged_cost_usd)} is used.`,
    budget?.suggested_max_tokens_total &&
      `The next call could pass the cap of ${showCount(budget.max_tokens_total ?? 0)} ` +
        `tokens, of which ${showCount(budget.charged_tokens)} are used.`,
    ...[...new Set(nested)].slice(0, 3),
    held.length > 0 && `Held back: ${listNames(held, 3)}.`,
  ];
  const questions = needs.flatMap((need) =>
    need.type === "answer" ? `${need.label ?? need.agent}: ${need.because}.` : [],
  );
  const more = questions.length > MOST_QUESTIONS && `${questions.length - MOST_QUESTIONS} more wait for answers.`;
  return [...caps, ...questions.slice(0, MOST_QUESTIONS), more].filter((line) => typeof line === "string");
}
