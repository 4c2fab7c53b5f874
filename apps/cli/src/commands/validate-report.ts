import { shownPath } from "@orchestra/core/node";
import { counted, printable, showCost, showCount } from "@orchestra/core/report";
import type { Check } from "@orchestra/project";
import type { InvalidValidation, ValidationReport } from "@orchestra/runtime";
import { hanging, oneLine, painterFor } from "../terminal/style.ts";

const paint = painterFor(process.stdout);

const SYMBOLS: Readonly<Record<Check["status"], string>> = {
  passed: paint("green", "✓"),
  failed: paint("red", "✗"),
  warning: paint("yellow", "!"),
};

const bullet = (status: Check["status"], text: string): string => `  ${SYMBOLS[status]} ${hanging(text, 4)}`;

export function reportText(report: ValidationReport | InvalidValidation, verbose: boolean): string {
  const name = paint("bold", oneLine(report.ensemble));
  if (report.status === "invalid") {
    return `${SYMBOLS.failed} ${name} could not be loaded\n${printable(report.error).replaceAll(/^(?=.)/gm, "  ")}\n`;
  }
  if (report.status === "cancelled") return `${SYMBOLS.warning} ${name} was interrupted\n`;
  if (report.status === "stopped") {
    const reasons = report.stopped_because.map((reason) => `${bullet("warning", reason)}\n`);
    return `${SYMBOLS.warning} ${name} stopped before it could be judged\n${reasons.join("")}`;
  }

  const { status, checks, total_tokens: tokens } = report;
  const failed = checks.filter((check) => check.status === "failed").length;
  const total = counted(checks.length, "check");
  const spent =
    tokens > 0 ? ` (${showCount(tokens)} tokens, cost ${showCost(report.cost_usd, report.cost_incomplete)})` : "";
  const unexplained = Object.entries(report.agent_errors).filter(
    ([, error]) => !checks.some(({ detail }) => detail.includes(error)),
  );
  const lines = [
    `${SYMBOLS[status]} ${name} ${failed > 0 ? `failed ${failed} of` : "passed"} ${total}${spent}`,
    ...checks
      .filter((check) => verbose || check.status !== "passed")
      .map((check) => bullet(check.status, `${check.layer}: ${check.name}${check.detail && ` (${check.detail})`}`)),
    ...unexplained.map(([agent, error]) => bullet("warning", `agent ${agent} failed: ${error}`)),
  ];
  if (verbose || failed > 0)
    lines.push(paint("dim", `  Run: ${oneLine(shownPath(report.artifact_path, process.cwd()))}`));
  return `${lines.join("\n")}\n`;
}

export function summaryText(reports: readonly (ValidationReport | InvalidValidation)[]): string {
  const passed = reports.filter(({ status }) => status === "passed").length;
  return `\n${passed} of ${reports.length} passed.\n`;
}
