import {
  type ElicitRequestFormParams,
  type ElicitResult,
  inputRequired,
  inputResponse,
} from "@modelcontextprotocol/server";
import { type AskPerson, allowedAnswers, OrchestraError, type Question } from "@orchestra/core";
import type { RunRecord } from "@orchestra/core/report";
import * as z from "zod";
import { Asking, type Call } from "../tool.ts";

/** After this the run stops, and can be resumed. */
const PATIENCE_MS = 15 * 60_000;
const MOST_AT_ONCE = 10;

const REPLY = z.object({ agent: z.string(), question: z.string(), answer: z.string().optional() });

/** It passes through the client unsigned, as it can say nothing that `resume_run` could not be told. */
const STATE = z.object({ run_id: z.string(), replies: z.array(REPLY) });

type Reply = z.output<typeof REPLY>;

/** A request that the client sends again, now with its user's answers. */
export interface Reentry {
  readonly runId: string;
  readonly replies: readonly Reply[];
  /** Those of the replies that came with this request. None if the user would not answer anything. */
  readonly fresh: readonly Reply[];
}

/** From revision 2026-07-28 of the protocol, a server cannot ask in the middle of a request. */
const asksByReentry = ({ request }: Call): boolean => request.envelope !== undefined;

function formOf(asked: Question & { readonly agent: string }): ElicitRequestFormParams {
  const choices = allowedAnswers(asked);
  const answer = { type: "string", title: asked.agent, default: asked.default } as const;
  return {
    message: asked.question,
    requestedSchema: {
      type: "object",
      properties: { answer: choices ? { ...answer, enum: [...choices] } : answer },
      required: asked.default === undefined ? ["answer"] : [],
    },
  };
}

/** To dismiss a question is not to say no, so it stays open. */
function answerIn({
  action,
  content,
}: Pick<ElicitResult, "action"> & { content?: Record<string, unknown> }): string | undefined {
  return action === "accept" ? String(content?.answer ?? "") : undefined;
}

/** How a run gets the answers that its arguments lack. */
export function askerFor(call: Call, reentry: Reentry | undefined): AskPerson | undefined {
  if (reentry) {
    // A script that starts again needs its earlier answers. An approval that is asked again needs a new one.
    return ({ agent, question, approval }) =>
      (approval ? reentry.fresh : reentry.replies).findLast(
        (reply) => reply.agent === agent && reply.question === question,
      )?.answer;
  }
  if (!call.canAsk || asksByReentry(call)) return undefined;
  return (asked) =>
    call.request
      .elicitInput(formOf(asked), { signal: asked.signal, timeout: PATIENCE_MS, relatedRequestId: call.request.id })
      .then(answerIn, () => undefined);
}

/** The questions that stopped a run, if the client can ask them and come back. */
export function askingFor(call: Call, runId: string, record: RunRecord, reentry?: Reentry): Asking | undefined {
  const earlier = reentry?.replies ?? [];
  const declined = new Set(earlier.flatMap(({ agent, answer }) => (answer === undefined ? agent : [])));
  const open = (record.needs ?? [])
    .filter((need) => need.type === "answer")
    .filter(({ agent }) => !declined.has(agent));
  if (!call.canAsk || !asksByReentry(call) || record.status !== "stopped" || open.length === 0) return undefined;
  const asked = open.slice(0, MOST_AT_ONCE);
  const replies = [...earlier, ...asked.map(({ agent, question }) => ({ agent, question }))];
  const requests = asked.map((need, index) => [earlier.length + index, inputRequired.elicit(formOf(need))]);
  const requestState = JSON.stringify({ run_id: runId, replies });
  return new Asking(inputRequired({ inputRequests: Object.fromEntries(requests), requestState }));
}

export function reentryOf({ request }: Call): Reentry | undefined {
  const text = request.requestState<string>();
  if (text === undefined) return undefined;
  const { run_id: runId, replies: before } = stateIn(text);
  const replies = before.map((reply, index) => {
    const response = inputResponse(request.inputResponses, String(index));
    return response.kind === "elicit" ? { ...reply, answer: answerIn(response) } : reply;
  });
  const fresh = replies.filter(({ answer }, index) => answer !== before[index]?.answer);
  return { runId, replies, fresh };
}

function stateIn(text: string): z.output<typeof STATE> {
  try {
    return STATE.parse(JSON.parse(text));
  } catch (cause) {
    throw new OrchestraError("invalid_input", "requestState is not what the server sent. Use resume_run.", { cause });
  }
}
