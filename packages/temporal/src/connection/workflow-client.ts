import { setTimeout } from "node:timers/promises";
import { OrchestraError } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import {
  ApplicationFailure,
  Client,
  Connection,
  isGrpcServiceError,
  WorkflowFailedError,
  type WorkflowHandle,
  WorkflowNotFoundError,
} from "@temporalio/client";
import {
  ANSWER_SIGNAL,
  type Answer,
  JOBS_WORKFLOW,
  type JobsInput,
  MAIN_QUEUE,
  WORKFLOW,
  type WorkflowInput,
} from "../workflow/protocol.ts";
import { servedQueues } from "./served-queues.ts";
import type { ConnectionSettings } from "./settings.ts";

const REQUEST_TIMEOUT_MS = 5000;
const POLL_MS = 30;
const GRPC = { deadlineExceeded: 4, notFound: 5, permissionDenied: 7, unauthenticated: 16 };

export type WorkflowStatus =
  | { readonly state: "running" | "completed" | "cancelled" | "unknown" }
  | { readonly state: "failed"; readonly reason: string };

function* causesOf(error: unknown): Generator<Error> {
  for (let cause = error; cause instanceof Error; cause = cause.cause) yield cause;
}

export const grpcCodeOf = (error: unknown): number | undefined => [...causesOf(error)].find(isGrpcServiceError)?.code;

/** A connection to Temporal whose requests time out, and fail with a remedy. `run` is always a workflow's id. */
export class WorkflowClient {
  readonly address: string;
  readonly namespace: string;
  readonly #connection: Connection;
  readonly #client: Client;

  /** Rejects unless the server answers and has the namespace. */
  static async connect(settings: ConnectionSettings): Promise<WorkflowClient> {
    const client = new WorkflowClient(settings);
    await client.closeOnError(client.servedQueues());
    return client;
  }

  private constructor({ namespace, connection }: ConnectionSettings) {
    this.address = connection.address;
    this.namespace = namespace;
    this.#connection = Connection.lazy(connection);
    this.#client = new Client({ connection: this.#connection, namespace });
  }

  /** The queues of the workers that have polled lately. It may leave out some that are not `needed`. */
  servedQueues(needed: readonly string[] = []): Promise<ReadonlySet<string>> {
    return this.#request(() => servedQueues(this.#connection, this.namespace, needed));
  }

  async start(input: WorkflowInput): Promise<void> {
    const options = { workflowId: input.run, taskQueue: MAIN_QUEUE, args: [input] };
    await this.#request(() => this.#client.workflow.start(WORKFLOW, options));
  }

  /** Starting the same workflow again does nothing, so it is safe after a request that timed out. */
  async startJobs(workflowId: string, input: JobsInput): Promise<void> {
    const options = {
      workflowId,
      taskQueue: MAIN_QUEUE,
      args: [input],
      workflowIdConflictPolicy: "USE_EXISTING" as const,
    };
    await this.#request(() => this.#client.workflow.start(JOBS_WORKFLOW, options));
  }

  statusOf(run: string): Promise<WorkflowStatus> {
    return this.#request(() => statusOf(this.#client.workflow.getHandle(run)));
  }

  answer(run: string, answer: Answer): Promise<void> {
    return this.#ifRunning(run, (handle) => handle.signal(ANSWER_SIGNAL, answer));
  }

  /** Asks the workers to stop the run's tasks. */
  cancel(run: string): Promise<void> {
    return this.#ifRunning(run, (handle) => handle.cancel());
  }

  /** Gives the workflow this long to end, and then ends it without waiting for any worker. */
  async terminateAfter(run: string, waitMs: number): Promise<void> {
    for (const until = Date.now() + waitMs; Date.now() < until; await setTimeout(POLL_MS)) {
      if ((await this.statusOf(run)).state !== "running") return;
    }
    await this.#ifRunning(run, (handle) => handle.terminate("Its caller ended it, as no worker did."));
  }

  closeOnError<Result>(work: Promise<Result>): Promise<Result> {
    return work.catch((error: unknown) => this.close().then(() => Promise.reject(error)));
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  #ifRunning(run: string, send: (handle: WorkflowHandle) => Promise<unknown>): Promise<void> {
    return this.#request(async () => {
      await send(this.#client.workflow.getHandle(run)).catch((error: unknown) => {
        if (!(error instanceof WorkflowNotFoundError)) throw error;
      });
    });
  }

  #request<Result>(send: () => Promise<Result>): Promise<Result> {
    return this.#connection.withDeadline(Date.now() + REQUEST_TIMEOUT_MS, send).catch((cause: unknown) => {
      throw connectionError(cause, this.address, this.namespace);
    });
  }
}

async function statusOf(handle: WorkflowHandle): Promise<WorkflowStatus> {
  try {
    const { name } = (await handle.describe()).status;
    if (name === "CANCELLED" || name === "TERMINATED") return { state: "cancelled" };
    if (name !== "COMPLETED" && name !== "FAILED" && name !== "TIMED_OUT") return { state: "running" };
    await handle.result();
    return { state: "completed" };
  } catch (error) {
    if (error instanceof WorkflowNotFoundError) return { state: "unknown" };
    if (!(error instanceof WorkflowFailedError)) throw error;
    const causes = [...causesOf(error)];
    const reported = causes.find((cause) => cause instanceof ApplicationFailure)?.message;
    const lost = `A task lost one worker after another (${causes.at(-1)?.message}). See the workers' output.`;
    return { state: "failed", reason: reported ?? lost };
  }
}

function connectionError(cause: unknown, address: string, namespace: string): OrchestraError {
  const code = grpcCodeOf(cause);
  const at = `Temporal at ${address}`;
  if (code === GRPC.notFound) {
    const message = `${at} has no namespace "${namespace}". Create it, or set TEMPORAL_NAMESPACE to one that it has.`;
    return new OrchestraError("invalid_configuration", message, { cause });
  }
  if (code === GRPC.permissionDenied || code === GRPC.unauthenticated) {
    const message = `${at} refuses access to "${namespace}". Check TEMPORAL_API_KEY, or the client's certificate.`;
    return new OrchestraError("authentication", message, { cause });
  }
  const reason = messageOf([...causesOf(cause)].at(-1) ?? cause).replace(/\.? ?Resolution note:.*/s, "");
  // The client tries until its deadline, and then tells only of a last try that had no time.
  const why = code === GRPC.deadlineExceeded ? "" : ` (${reason})`;
  const remedy = "Check the address and the TLS settings, or start a server: temporal server start-dev";
  return new OrchestraError("connection", `${at} does not answer${why}. ${remedy}`, { cause });
}
