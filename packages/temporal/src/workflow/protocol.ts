// The names and payloads in a workflow's history. None may hold a key, a prompt or a model's answer, and a field that
// is renamed breaks the runs in progress. The workflow imports this file, so it must not import Node's modules.

import type { Caps, Spend } from "@orchestra/core";
import type { Cap, Demand } from "@orchestra/core/internal/allot";
import type { CapScope } from "@orchestra/core/internal/driving";

/** For the workflow and the scheduler's steps. Every worker serves it. */
export const MAIN_QUEUE = "orchestra";
export const WORKFLOW = "ensembleRun";
export const JOBS_WORKFLOW = "poolJobs";
export const ANSWER_SIGNAL = "answer";
export const RESERVE_UPDATE = "reserve";
/** The type of the failure that turns down a reservation for now. */
export const NO_ROOM_YET = "NoRoomYet";

export const taskQueueOf = (queue: string): string => `${MAIN_QUEUE}/${queue}`;

/** The optional fields are set when the workflow continues as new. */
export interface WorkflowInput {
  /** The workflow's id, which also names the run's folder in the store. */
  readonly run: string;
  readonly caps: Caps;
  /** What already counts against the caps. */
  readonly spent: Spend;
  readonly step?: number;
  readonly answers?: readonly Answer[];
  /** What each open nested ensemble with a cap has spent, by its path. */
  readonly nested?: readonly (readonly [string, Spend])[];
}

export interface Answer {
  readonly agent: string;
  readonly text: string;
}

/** What has happened since the scheduler's last step. */
export interface StepInput {
  readonly run: string;
  /** Counted from 1. Asking for a step twice gives the same result. */
  readonly step: number;
  /** The ids of the batches that have ended. */
  readonly ended: readonly string[];
  readonly answers: readonly Answer[];
  /** No batch may start, as the workflow is about to continue as new. */
  readonly isDraining: boolean;
}

export interface StepResult {
  readonly batches: readonly Batch[];
  /** The step was cut short, so the next one can follow at once. */
  readonly hasMore: boolean;
  readonly isOver: boolean;
  /** While draining: the paths of the open nested ensembles that have a cap. */
  readonly capped?: readonly string[];
}

/** The work of one activity: one task, or several quick ones. */
export interface Batch {
  /** The number of its step, a dot, and its index in that step. */
  readonly id: string;
  readonly queue: string;
  /** The path of its first task. */
  readonly label: string;
}

export interface BatchInput {
  readonly run: string;
  readonly batch: string;
}

/** What one attempt at a batch has been charged so far. */
export interface BatchSpend {
  readonly attempt: number;
  readonly charged: Spend;
}

/** Settles a batch's previous call, and asks for room for its next. */
export interface ReserveRequest extends BatchSpend, Demand {
  readonly batch: string;
  /** The caps of the nested ensembles that the call is in. */
  readonly nested?: readonly Required<CapScope>[];
}

export type ReserveResult =
  /** The call may start, with this many tokens beyond its lowest limit. */
  | { readonly type: "granted"; readonly extra: number }
  /** The calls in flight may yet leave room. */
  | { readonly type: "wait" }
  /** It could pass a cap whatever they use. `path` is a nested ensemble's, or empty for the run. */
  | { readonly type: "refused"; readonly limit: Cap; readonly path: string };

/** A model's request or a script's run that a map has left in the store, under this number. */
export interface JobInput {
  /** Names the map's folder in the store. */
  readonly run: string;
  readonly job: number;
}

export interface JobsInput {
  readonly run: string;
  readonly jobs: readonly { readonly job: number; readonly queue: string }[];
}

/** The workflows call these by name. */
export interface Activities {
  advance(input: StepInput): Promise<StepResult>;
  perform(input: BatchInput): Promise<BatchSpend>;
  performJob(input: JobInput): Promise<void>;
}
