import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { OrchestraError } from "@orchestra/core";
import { resolveLimits, withFollowers } from "@orchestra/core/internal/driving";
import { fileJournal } from "@orchestra/core/node";
import { messageOf } from "@orchestra/core/report";
import type { ExecutorRun } from "@orchestra/runtime";
import type { Placement } from "@orchestra/store";
import { writePlacement } from "@orchestra/store/internal";
import type { WorkflowClient } from "../connection/workflow-client.ts";
import { manifestOf } from "../state/manifest.ts";
import { noWorkerMessage, queuesNeededBy } from "../state/queues.ts";
import { type RunRequest, writeRequest } from "../state/request.ts";
import { SharedStore } from "../state/shared-store.ts";

/** A worker that was started along with the caller needs a moment to show. */
const WORKER_GRACE_MS = 3000;

/** The types of record that decide what is reused. */
const REUSE_RECORDS = new Set(["run-start", "task-start", "call-start", "call-end", "question", "wrote", "task-end"]);

/** Checks that workers can take the run, and names its workflow. It writes nothing. */
export async function placeRun(
  { id, ensemble }: Pick<ExecutorRun, "id" | "ensemble">,
  client: WorkflowClient,
  store: string,
): Promise<Placement> {
  const { address, namespace } = client;
  if (ensemble.source?.type !== "file") {
    throw new OrchestraError("invalid_input", "Only an ensemble's file can run on Temporal. Run this one locally.");
  }
  const needed = [...queuesNeededBy(ensemble.graph)];
  for (const until = Date.now() + WORKER_GRACE_MS; ; await setTimeout(250)) {
    const served = await client.servedQueues(needed);
    const unserved = needed.filter((queue) => !served.has(queue));
    if (unserved.length === 0) break;
    if (Date.now() > until) {
      throw new OrchestraError("invalid_configuration", `${noWorkerMessage(unserved, address)}\nNothing was run.`);
    }
  }
  // Two machines may start one ensemble in the same millisecond.
  return { address, namespace, workflow_id: `${id}-${randomUUID().slice(0, 8)}`, store, collected: false };
}

/** Puts all that the workers need in the store, and starts the workflow. */
export async function submitRun(
  { ensemble: { graph, source }, folder, input, options }: ExecutorRun,
  client: WorkflowClient,
  placement: Placement,
  { spent, startedAt }: Pick<RunRequest, "spent" | "startedAt">,
): Promise<RunRequest> {
  const request: RunRequest = {
    input,
    attachments: options.attachments ?? [],
    history: options.history,
    source: source as RunRequest["source"],
    manifest: manifestOf(graph),
    limits: resolveLimits(options),
    answers: options.answers ?? {},
    rerun: (options.from ?? []).flatMap((path) => withFollowers(graph.agents, path)),
    spent,
    startedAt,
  };
  const store = new SharedStore(placement.store, placement.workflow_id);
  const past = fileJournal(store.pastFile);
  try {
    store.create();
    for await (const record of options.journal?.read?.() ?? []) if (REUSE_RECORDS.has(record.type)) past.append(record);
    writeRequest(store, request);
  } catch (cause) {
    const remedy = "Give --store a shared folder that is writable and has hard links";
    throw new OrchestraError("storage", `The run cannot be put in ${store.root}: ${messageOf(cause)}. ${remedy}.`);
  } finally {
    past.close();
  }
  writePlacement(folder, placement);
  const { maxCost, maxTokensTotal } = request.limits;
  const caps = Object.entries({ maxCost, maxTokensTotal }).filter(([, cap]) => Number.isFinite(cap));
  await client.start({ run: store.run, caps: Object.fromEntries(caps), spent });
  return request;
}
