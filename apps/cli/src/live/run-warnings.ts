import type { Run } from "@orchestra/core";
import { modelLabel } from "@orchestra/core/report";

/** Reports what a person should know of while a run goes on: its warnings and its fallbacks. */
export function onWarnings(run: Run, report: (agent: string, message: string) => void): void {
  run.on("warning", ({ agent, message }) => report(agent, message));
  run.on("fallback", ({ agent, from, to, error }) =>
    report(agent, `falling back from ${modelLabel(from)} to ${modelLabel(to)}: ${error.message}`),
  );
}
