import type { Outcome, Usage } from "@orchestra/core";
import { answersOf, answerText, costOf, responseText, shortModel, showCount } from "@orchestra/core/report";
import type { FinishedRun } from "@orchestra/runtime";
import { oneLine, painterFor, showDuration, widthOf, wrapped } from "../terminal/style.ts";
import { numeric, tableLines } from "../terminal/table.ts";
import { reusedLines } from "./text.ts";

const MOST_ROWS = 30;

const COLUMNS = [{ title: "Agent" }, { title: "Model" }, ...numeric("Calls", "Tokens in", "out", "Cost", "Time")];

/** The answer, or every agent's if `detailed`, and then the usage table. */
export function richReport(finished: FinishedRun, detailed: boolean): string {
  const { record, result } = finished;
  const paint = painterFor(process.stdout);
  const finals = record.output === undefined ? record.final_agents : [];
  const answers = answersOf(record, detailed ? Object.keys(result.agents) : finals).map(([name, answer]) => {
    const caveat = answer.status === "partial" ? paint("yellow", " (partial)") : "";
    return `${paint("bold", oneLine(name))}${caveat}\n${wrapped(responseText(answer), process.stdout)}\n`;
  });
  if (record.output) answers.push(`${wrapped(answerText(record).trimEnd(), process.stdout)}\n`);
  const [titles = "", ...rows] = tableLines(COLUMNS, usageRows(finished), widthOf(process.stdout));
  const total = rows.pop() ?? "";
  const table = [paint("dim", titles), ...rows, paint("bold", total), ...reusedLines(record.metadata.usage)];
  return `\n${[...answers, table.join("\n")].join("\n")}\n`;
}

function usageRows({ result }: FinishedRun): string[][] {
  const ran = Object.entries(result.agents).filter(([, { startedAt }]) => startedAt !== undefined);
  const rows = ran.slice(0, MOST_ROWS).map(([name, outcome]) => {
    const { instances, usage, startedAt = 0, endedAt = 0 } = outcome;
    const label = instances ? `${name} ×${showCount(instances.length)}` : name;
    return [
      oneLine(label),
      oneLine([...new Set(modelsOf(outcome))].join(", ")),
      ...figures(usage, endedAt - startedAt),
    ];
  });
  if (ran.length > MOST_ROWS) rows.push([`and ${showCount(ran.length - MOST_ROWS)} more`]);
  const { usage, startedAt, endedAt } = result;
  return [...rows, ["Total", "", ...figures(usage, endedAt - startedAt, true)]];
}

function modelsOf({ model, instances = [], agents = {} }: Outcome): string[] {
  const inner = [...instances, ...Object.values(agents)].flatMap(modelsOf);
  return model ? [shortModel(model.id), ...inner] : inner;
}

function figures(usage: Usage, ms: number, evenIfNone = false): string[] {
  const { calls, inputTokens, outputTokens } = usage;
  const spent = [...[calls, inputTokens, outputTokens].map(showCount), costOf(usage)];
  const marked = spent.map((figure, at) =>
    at > 0 && usage.estimatedCalls && figure !== "unknown" ? `~${figure}` : figure,
  );
  return [...marked.map((figure) => (calls > 0 || evenIfNone ? figure : "")), showDuration(ms)];
}
