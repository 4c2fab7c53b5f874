// Merges the reviews of all pieces into one Markdown report, worst first. No model has to hold them all at once.
import { defineScript } from "@orchestra/scripts/helper";

const SEVERITIES = { high: "High", medium: "Medium", low: "Low" };

defineScript(({ dependencies: { split, ...reviews }, parameters: { reviewers } }) => {
  const { pieces, passed_over: passedOver } = split.response;
  if (pieces.length > 0 && reviewers.every((name) => !reviews[name].response?.some(Boolean)))
    throw new Error("No reviewer answered.");

  const findings = [];
  const unreviewed = new Set();
  const gaps = new Set(passedOver.map((file) => `- ${file}: it is generated.`));
  for (const [reviewer, { response }] of Object.entries(reviews)) {
    for (const [index, { file }] of pieces.entries()) {
      const review = response?.[index];
      findings.push(...(review?.findings ?? []).map((finding) => ({ ...finding, file, reviewer })));
      if (review) continue;
      unreviewed.add(file);
      gaps.add(`- ${file}: the ${reviewer} review of all or part of it failed.`);
    }
  }

  findings.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  const sections = Object.entries(SEVERITIES).map(([severity, title]) =>
    section(title, new Set(findings.filter((finding) => finding.severity === severity).map(toLine))),
  );
  const report = [...sections, section("Not reviewed", gaps)].filter(Boolean);
  const files = new Set(pieces.map(({ file }) => file)).size;
  if (unreviewed.size > 0)
    report.unshift(`**Incomplete:** ${unreviewed.size} of ${files} files were not fully reviewed.`);
  else if (findings.length === 0) report.unshift("No findings.");
  return report.join("\n\n");
});

const toLine = ({ file, line, reviewer, problem, fix }) =>
  `- ${file}:${line} (${reviewer}) ${problem.trim()} Fix: ${fix.trim()}`.replaceAll(/\s+/g, " ");

const section = (title, lines) => lines.size > 0 && `## ${title}\n\n${[...lines].join("\n")}`;
