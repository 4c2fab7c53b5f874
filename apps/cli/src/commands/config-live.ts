import { costOf, counted, listNames, showCost, showCount } from "@orchestra/core/report";
import { checkLive, type LiveCheckOptions, type LiveProfile } from "@orchestra/runtime";
import { currentProject } from "../current-project.ts";
import { EXIT } from "../exit-status.ts";
import { whileInterruptible } from "../terminal/interrupts.ts";
import { inform, printJson } from "../terminal/messages.ts";
import { hanging, oneLine } from "../terminal/style.ts";
import type { CheckFlags } from "./config.definition.ts";

const MARGIN = " ".repeat(17);

const onPlan: LiveCheckOptions["onPlan"] = ({ profiles, calls, cost_usd: cost }) => {
  const price =
    cost === null
      ? "A price is unknown, and so is their cost"
      : `They cost at most ${showCost(cost)}, unless one is repeated`;
  inform(`Making ${counted(calls, "short call")} to ${listNames(profiles, 10)}. ${price}.`);
};

export function liveCommand({ profile: profiles, maxCost, outputFormat }: CheckFlags): Promise<number> {
  return whileInterruptible(async (signal) => {
    const report = await checkLive(currentProject(), { profiles, maxCost, signal, onPlan });
    const total = `${counted(report.usage.calls, "call")} cost ${costOf(report.usage)}.`;
    if (outputFormat === "json") printJson(report);
    else process.stdout.write(`${[...report.profiles.map(blockOf), total].join("\n\n")}\n`);
    if (signal.aborted) return EXIT.interrupted;
    return report.works ? EXIT.ok : EXIT.failed;
  });
}

function blockOf({ name, model, problem, calls }: LiveProfile): string {
  const lines = calls.flatMap(({ check, works, error, warnings, usage }) => {
    const figures = `${showCount(usage.input_tokens)} tokens in, ${showCount(usage.output_tokens)} out, ${costOf(usage)}`;
    const notes = [error ?? [], warnings].flat().map((note) => MARGIN + hanging(note, MARGIN.length));
    return [`  ${check.padEnd(8)}${works ? "works" : "fails"}  ${figures}`, ...notes];
  });
  return [oneLine(`${name} (${model})`), ...(problem ? [`  Not called: ${hanging(problem, 2)}`] : lines)].join("\n");
}
