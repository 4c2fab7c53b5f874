import { cheapestCallOf, type Project, streamingAgentOf } from "@orchestra/runtime";
import { Hono } from "hono";
import * as z from "zod";
import { checkOptions, LIMIT } from "../http/check-options.ts";
import { type Caller, type Listening, listen, type ServerOptions } from "../http/listen.ts";
import { ApiError, refusalBody } from "./api-error.ts";
import { runHeader, wholeResponse } from "./completion.ts";
import { givenBy, isClientTask } from "./conversation.ts";
import { shuttingDown, toApiError } from "./failure.ts";
import { describeModel, listModels, loadModel } from "./models.ts";
import { readChatRequest } from "./request.ts";
import { type RunPolicy, Runs } from "./runs.ts";
import { streamedResponse } from "./stream.ts";

/** Where the endpoint listens, what it serves, and how much it may run. */
export interface ChatOptions extends ServerOptions, RunPolicy {
  /** Called for each request, so that an edit needs no restart. */
  readonly openProject: () => Project;
  /** `false` holds every streamed answer back until it is whole. */
  readonly streamTokens?: boolean;
}

const OPTIONS = z
  .object({
    streamTokens: z.boolean(),
    maxCost: LIMIT,
    maxTokensTotal: LIMIT,
    maxRuns: LIMIT,
    maxWaiting: LIMIT,
    maxWaitingMb: LIMIT,
  })
  .partial().shape;

/** Serves a project's ensembles as the models of an OpenAI-compatible endpoint. Each request is a stored run. */
export async function serveChat(options: ChatOptions): Promise<Listening> {
  checkOptions("serveChat", options, OPTIONS);
  const runs = new Runs(options);
  const server = await listen(routes(runs, options).fetch, { ...options, refusalBody });
  return {
    ...server,
    async close() {
      await server.close();
      await runs.drain();
    },
  };
}

function routes(
  runs: Runs,
  { openProject, streamTokens = true, onError = console.error }: ChatOptions,
): Hono<{ Bindings: Caller }> {
  const app = new Hono<{ Bindings: Caller }>({ strict: false });
  const explain = (error: unknown): ApiError => toApiError(error, onError);

  app.get("/health", (c) => c.json({ status: "healthy" }));
  app.get("/v1/models", async (c) => c.json({ object: "list", data: await listModels(openProject()) }));
  app.get("/v1/models/:id{.+}", async (c) => c.json(await describeModel(openProject(), c.req.param("id"))));
  app.post("/v1/chat/completions", async (c) => {
    // An upload fails only if its connection is gone.
    const body = await c.req.arrayBuffer().catch(() => Promise.reject(shuttingDown()));
    const request = readChatRequest(body);
    const given = givenBy(request.messages);
    const project = openProject();
    const named = await loadModel(project, request.model);
    const ensemble = isClientTask(given) ? await cheapestCallOf(named) : named;
    if (!ensemble)
      throw new ApiError(400, "invalid_request", `"${request.model}" has no model to write a title or tags.`);
    const streamingAgent = streamTokens ? streamingAgentOf(ensemble) : undefined;
    const run = await runs.start(project, ensemble, given, body.byteLength, c.env.signal);
    const response = request.stream
      ? streamedResponse(run, request, streamingAgent, explain)
      : wholeResponse(run, request);
    const answered = response.catch((error: unknown) => explain(error).response(runHeader(run)));
    // A run that is refused is not stored, so its error names none.
    await run.started();
    return answered;
  });

  app.notFound(({ req }) => {
    const known = "This server has GET /v1/models and POST /v1/chat/completions, so a client's base URL ends in /v1.";
    return new ApiError(404, "unknown_url", `There is no ${req.method} ${req.path}. ${known}`).response();
  });
  app.onError((error) => explain(error).response());
  return app;
}
