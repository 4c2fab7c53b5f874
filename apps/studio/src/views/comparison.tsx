import { stringifyJson } from "@orchestra/core";
import { costOf, counted, showCost, showCount, showResponse, type TaskState, tokensOf } from "@orchestra/core/report";
import type { ReactNode } from "react";
import { useRun } from "../api/use-run.ts";
import { Figures, Section, useFirst } from "../parts/controls.tsx";
import { Failure, Pending } from "../parts/notices.tsx";
import { StateIcon, StateLabel } from "../parts/state.tsx";
import { Verbatim } from "../parts/value.tsx";
import { linkTo, useTitle } from "../route.ts";
import type { FollowedRun } from "../run/followed-run.ts";
import { showDuration, timeOf, workerOf } from "../wording.ts";
import { Answer } from "./run/answer.tsx";

const SIDES = ["A", "B"] as const;

function changed(
  figure: string,
  now: number | null,
  before: number | null | undefined,
  show: (size: number) => string,
): ReactNode {
  if (now === null || before == null || now === before) return figure;
  return (
    <>
      {figure}{" "}
      <small>
        {now > before ? "+" : "−"}
        {show(Math.abs(now - before))}
      </small>
    </>
  );
}

const knownCost = ({ root: { usage } }: FollowedRun): number | null => (usage.unpricedCalls > 0 ? null : usage.costUsd);

function Totals({
  run,
  side,
  against,
}: {
  run: FollowedRun;
  side: string;
  against: FollowedRun | undefined;
}): ReactNode {
  const { usage } = run.root;
  const other = against?.root.usage;
  return (
    <article className="card sheet">
      <header>
        <span className="letter">{side}</span>
        <h2>
          <a href={linkTo("run", { id: run.heading.id })}>{run.heading.id}</a>
        </h2>
        <StateLabel state={run.state} />
      </header>
      <Figures
        of={{
          Time: changed(showDuration(run.durationMs), run.durationMs, against?.durationMs, showDuration),
          Calls: changed(showCount(usage.calls), usage.calls, other?.calls, showCount),
          Tokens: changed(showCount(tokensOf(usage)), tokensOf(usage), other && tokensOf(other), showCount),
          Cost: changed(costOf(usage), knownCost(run), against && knownCost(against), showCost),
        }}
      />
    </article>
  );
}

function Side({ run, task, side }: { run: FollowedRun; task: TaskState | undefined; side: string }): ReactNode {
  if (!task) return <p className="card sheet quiet">Run {side} has no such agent.</p>;
  const { usage } = task;
  const facts = [timeOf(run, task), ...(usage.calls > 0 ? [counted(tokensOf(usage), "token"), costOf(usage)] : [])];
  return (
    <article className="card sheet">
      <header>
        <span className="letter">{side}</span>
        <StateIcon state={run.stateOf(task)} />
        <a href={linkTo("run", { id: run.heading.id, task: task.path, tab: "agents" })}>
          {workerOf(task) || task.name}
        </a>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </header>
      <Answer run={run} task={task} />
    </article>
  );
}

const resultOf = (task: TaskState | undefined): unknown =>
  task?.fanOut ? task.ordered.map(resultOf) : [task?.outcome?.status, task?.value];

/** The same agent of each run. Runs with no final agent in common have their final agents paired in order. */
function pairsOf(a: FollowedRun, b: FollowedRun): [TaskState | undefined, TaskState | undefined][] {
  const partners = new Map(a.root.children.map((task) => [task, b.tasks.get(task.path)]));
  const lone = b.finals.filter(({ path }) => !a.tasks.has(path));
  for (const task of a.finals) if (!partners.get(task)) partners.set(task, lone.shift());
  const paired = new Set(partners.values());
  return [
    ...partners,
    ...b.root.children.filter((task) => !paired.has(task)).map((task): [undefined, TaskState] => [undefined, task]),
  ];
}

const verdict = (same: boolean): ReactNode => (
  <span className={same ? "tag" : "tag marked"}>{same ? "same" : "differs"}</span>
);

export function Comparison({ ids }: { ids: readonly [string, string] }): ReactNode {
  const [first, second] = [useRun(ids[0]), useRun(ids[1])];
  useTitle("Compare");
  const [pairs, more] = useFirst(first.run && second.run ? pairsOf(first.run, second.run) : [], 50);
  const error = first.error ?? second.error;
  if (!first.run || !second.run) return <Pending error={error} what="the runs" />;
  const runs = [first.run, second.run] as const;
  const inputs = runs.map(({ input }) => showResponse(input ?? ""));
  const sameInput = inputs[0] === inputs[1];

  return (
    <div className="page">
      <h1>Two runs</h1>
      <Failure error={error} />
      <div className="columns">
        {runs.map((run, at) => (
          <Totals key={SIDES[at]} run={run} side={SIDES[at] as string} against={runs[at - 1]} />
        ))}
      </div>
      <Section title={<>Input {verdict(sameInput)}</>}>
        <div className="columns">
          {inputs.slice(0, sameInput ? 1 : 2).map((input, at) => (
            <div key={SIDES[at]} className="clipped" tabIndex={0}>
              <Verbatim text={input || "(none)"} />
            </div>
          ))}
        </div>
      </Section>
      {pairs.map((pair) => {
        const title = [...new Set(pair.flatMap((task) => task?.name ?? []))].join(" and ");
        const same = stringifyJson(resultOf(pair[0])) === stringifyJson(resultOf(pair[1]));
        return (
          <Section
            key={title}
            title={
              <>
                {title} {verdict(same)}
              </>
            }
          >
            <div className="columns">
              {runs.map((run, at) => (
                <Side key={SIDES[at]} run={run} task={pair[at]} side={SIDES[at] as string} />
              ))}
            </div>
          </Section>
        );
      })}
      {more}
    </div>
  );
}
