import { allowedAnswers, type Question } from "@orchestra/core";
import { counted, type TaskState } from "@orchestra/core/report";
import { type ReactNode, useEffect, useState } from "react";
import { post, snapshot } from "../../api/client.ts";
import { startRun, useAction } from "../../api/use-action.ts";
import { Gaps } from "../../parts/gaps.tsx";
import { Failure, Notice } from "../../parts/notices.tsx";
import type { FollowedRun, TaskProps } from "../../run/followed-run.ts";
import { canResume } from "./run-header.tsx";

const MOST_QUESTIONS = 3;

/** Longer than a double click. */
const SETTLE_MS = 600;

/** False just after the questions have changed, when a click meant for one could land on the next. */
function useSettled(questions: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(questions), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [questions]);
  return settled === questions;
}

const keyOf = ({ path, asked }: TaskState): string => `${asked} ${path}`;

/** What a run needs of its reader, or what its reader should know first. */
export function RunNotices({ run }: { run: FollowedRun }): ReactNode {
  const { questions } = run;
  const reasons = run.ending?.reasons ?? [];
  const shown = questions.slice(0, MOST_QUESTIONS);
  const isSettled = useSettled(JSON.stringify([run.heading.id, shown.map(([task]) => keyOf(task))]));
  return (
    <>
      {shown.map(([task, question]) => (
        <QuestionForm key={keyOf(task)} run={run} task={task} question={question} isSettled={isSettled} />
      ))}
      {questions.length > MOST_QUESTIONS && (
        <p className="quiet">{counted(questions.length - MOST_QUESTIONS, "more question")} to follow.</p>
      )}
      <Gaps subject="The answer" missing={run.ending?.missing} degraded={run.ending?.degraded} />
      {reasons.length > 0 && (
        <Notice tone="stop">
          {reasons.join(" ")} {run.state !== "failed" && canResume(run) && "Resume it with a higher cap."}
        </Notice>
      )}
      {run.state === "killed" && (
        <Notice tone="warning">
          Its process died before the run ended. Calls that were cut off are not in the figures, and may have been
          billed. {canResume(run) && "Resuming keeps all that had finished."}
        </Notice>
      )}
      {snapshot && !run.ending && (
        <Notice tone="warning">
          This was exported before the run ended. It shows that moment, and will not change.
        </Notice>
      )}
      {run.damaged > 0 && (
        <Notice tone="warning">
          {counted(run.damaged, "line")} of the journal could not be read. This is what the rest tells.
        </Notice>
      )}
    </>
  );
}

interface QuestionProps extends TaskProps {
  readonly question: Question;
  readonly isSettled: boolean;
}

function QuestionForm({ run, task, question, isSettled }: QuestionProps): ReactNode {
  // The task changes in place, and the answer is to the question that is on the screen.
  const { path: agent, asked: number } = task;
  const { id } = run.heading;
  const [text, setText] = useState("");
  const { busy, error, perform } = useAction();
  const send = (answer: string): void =>
    perform(() =>
      run.ending
        ? startRun("run/resume", { id, answers: { [agent]: answer } })
        : post("run/answer", { id, agent, number, answer }),
    );
  const choices = allowedAnswers(question);
  const isOurs = canResume(run) || run.liveDrafts !== undefined;

  return (
    <Notice tone="question">
      <p>
        <b>{agent}</b> asks
      </p>
      <p className="verbatim asked" tabIndex={0}>
        {question.question}
      </p>
      {isOurs ? (
        <form
          className="tools"
          aria-label={`Answer ${agent}`}
          onSubmit={(event) => {
            event.preventDefault();
            send(text);
          }}
        >
          {choices?.map((choice) => (
            <button
              key={choice}
              type="button"
              disabled={busy || !isSettled}
              onClick={({ detail: clicks }) => clicks <= 1 && send(choice)}
            >
              {choice}
            </button>
          )) ?? (
            <>
              <input
                aria-label="Your answer"
                value={text}
                placeholder={question.default}
                onChange={({ target }) => setText(target.value)}
              />
              <button type="submit" className="primary" disabled={busy || !isSettled}>
                Answer
              </button>
            </>
          )}
          {run.ending && <span className="quiet">Answering resumes the run.</span>}
        </form>
      ) : (
        !snapshot && (
          <p className="quiet">Another process has this run. Answer there, or cancel it and resume it here.</p>
        )
      )}
      <Failure error={error} />
    </Notice>
  );
}
