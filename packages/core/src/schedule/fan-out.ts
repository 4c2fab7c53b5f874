import { attachmentOf } from "../documents/item-attachment.ts";
import { toOrchestraError } from "../errors/error.ts";
import type { AgentDefinition } from "../graph/graph.ts";
import { type Ending, hasValue, isPlainSuccess, type Outcome } from "../task/outcome.ts";
import { holdsApproval } from "../task/traits.ts";
import type { Composite, Scope, TaskInput } from "../task/work.ts";
import { type Upstream, upstreamOf } from "./gaps.ts";
import { gather } from "./gather.ts";
import { bypass } from "./guard.ts";
import { asUnapproved, holdAction, holdBack } from "./hold-back.ts";
import { historyNotice, leavesHistoryOut, leavesInputOut, leftOutNotice, scoped } from "./input-scope.ts";
import type { Instances, Piece, Pieces } from "./pieces.ts";
import { selectKey } from "./select.ts";

export interface FanOut {
  readonly agent: AgentDefinition;
  /** The dependency that gives the pieces. */
  readonly source: string;
  readonly sourcePath: string;
  readonly pieces: Pieces;
  /** Picked from each piece, when the pieces are another fan-out's answers. */
  readonly pieceKey?: string;
  /** A yes has accepted all that the source lacks. The question may have counted its partial instances, not named them. */
  readonly isSourceAccepted: boolean;
  readonly instances: Instances;
}

/** One instance of the agent for each piece, made as slots free up and gathered in order. */
export function fanOut(plan: FanOut): Composite<unknown[]> {
  const { agent, pieces, instances } = plan;
  const total = pieces.items.length;
  return {
    kind: "fan-out",
    expand(input, scope) {
      scope.emit({ type: "fan-out", total });
      // With no item to ask about, nobody has said yes.
      if (total === 0)
        return scope.finish({ ...gather(scope.path, [], []), ...(instances.isGated && { refused: true }) });
      const told = leavesHistoryOut(agent, input) ? { ...input, history: undefined } : input;
      if (told !== input) scope.emit({ type: "warning", message: historyNotice(agent) });
      const whole = leavesInputOut(agent, input.baseInput) ? { ...told, isInputLeftOut: true } : told;
      if (whole.isInputLeftOut) scope.emit({ type: "warning", message: leftOutNotice(agent) });
      let taken = 0;
      const takeNext = (): void => pieces.take(taken++, start);
      const start = (piece: Piece): void => {
        startInstance(plan, piece, whole, scope);
        if (taken < total) scope.whenRoom(takeNext);
      };
      takeNext();
    },
  };
}

function startInstance(plan: FanOut, { index, outcome }: Piece, whole: TaskInput, scope: Scope<unknown[]>): void {
  const { agent, source, pieceKey, instances } = plan;
  const name = `${agent.name}[${index}]`;
  const onEnd = (ended: Outcome): void => {
    instances.add(index, ended);
    if (instances.complete) scope.finish(gather(scope.path, instances.outcomes, instances.items));
  };
  const isClear = isPlainSuccess(outcome) && !whole.gaps;
  const fed = plan.isSourceAccepted && hasValue(outcome) ? { ...outcome, status: "success" as const } : outcome;
  const { gaps, approval }: Upstream = isClear ? whole : upstreamOf([[`${plan.sourcePath}[${index}]`, fed]], whole);
  const end = (ending: Ending, isOwnChoice = false): void => {
    const gated = !isOwnChoice && holdsApproval(agent.work) ? asUnapproved(name, ending) : ending;
    scope.record(name, approval ? { ...gated, approval } : gated, onEnd);
  };
  if (!isClear) {
    const feeder = `${source}[${index}]`;
    const held = holdAction(agent, gaps, holdBack(new Map([[feeder, outcome]]), [feeder], !!agent.allowPartial));
    if (held) {
      end(held);
      return;
    }
  }
  try {
    const dependencies = new Map<string, Outcome>().set(source, outcome);
    if (whole.dependencies.size > 0) for (const [other, ended] of whole.dependencies) dependencies.set(other, ended);
    const task: TaskInput = {
      name,
      input: hasValue(outcome) ? outcome.value : null,
      baseInput: whole.baseInput,
      row: whole.row,
      history: whole.history,
      attachments: whole.attachments,
      dependencies,
      inputKey: whole.inputKey,
      inputScope: whole.inputScope,
      isInputLeftOut: whole.isInputLeftOut,
      isQuestionOnly: whole.isQuestionOnly,
      source: whole.source ?? outcome,
      chunk: { index, total: instances.items.length },
      allowPartial: whole.allowPartial,
      gaps,
      approval,
    };
    // The condition comes before the key, which an item that is passed over may well lack.
    const ending = bypass(agent.whenItem, agent.work, task);
    const isKeyed = pieceKey !== undefined && hasValue(outcome);
    if (ending) end(ending, ending.bypassed);
    else scope.spawn(agent.work, withAttachment(scoped(isKeyed ? withKey(task, plan, outcome) : task)), onEnd);
  } catch (error) {
    end({ status: "failed", error: toOrchestraError(error) });
  }
}

/** The task with one key of its piece in place of the piece. */
function withKey(task: TaskInput, { source, pieceKey }: FanOut, whole: Outcome): TaskInput {
  const piece = selectKey(`${source}[${task.chunk?.index}]`, whole, pieceKey as string) as Outcome & { value: unknown };
  return { ...task, input: piece.value, dependencies: new Map(task.dependencies).set(source, piece) };
}

function withAttachment(task: TaskInput): TaskInput {
  const own = attachmentOf(task.input);
  return own ? { ...task, attachments: [...task.attachments, own] } : task;
}
