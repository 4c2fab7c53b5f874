import { Cancellation } from "../async/cancellation.ts";
import { OrchestraError } from "../errors/error.ts";
import { stringifyJson } from "../json/exact-json.ts";
import { checkOptions, is } from "../options/rules.ts";
import type { FinishReason, Model, ModelEvent, ModelRequest } from "./model.ts";

/** Text to answer with, an error to throw, or a reply in detail. */
export type ScriptedReply =
  | string
  | Error
  | {
      readonly text?: string;
      /** Answered as JSON text. */
      readonly json?: unknown;
      /** Tools to call. `arguments` are sent as JSON, or as they are if they are text. Default: `{}`. */
      readonly toolCalls?: readonly { readonly name: string; readonly arguments?: unknown; readonly id?: string }[];
      readonly delayMs?: number;
      readonly finish?: FinishReason;
      /** Default: one token a word, at no cost. */
      readonly usage?: { readonly inputTokens: number; readonly outputTokens: number; readonly costUsd?: number };
    };

/** A request, with the text of all its messages and tool results as `prompt`. */
export type ScriptedRequest = ModelRequest & { readonly prompt: string };

/** One reply for every request, a list of replies to give in turn, or a function of the request. */
export type Script =
  ScriptedReply | readonly ScriptedReply[] | ((request: ScriptedRequest) => ScriptedReply | Promise<ScriptedReply>);

/** A model that answers as it was told, and remembers what it was asked. */
export interface ScriptedModel extends Model {
  /** Every request so far, oldest first. */
  readonly requests: readonly ScriptedRequest[];
}

/** What a scripted model says of itself. By default it is `scripted/scripted`, and free. */
export type ScriptedModelOptions = Partial<
  Pick<Model, "id" | "provider" | "endpoint" | "maxConcurrent" | "loadsOnDemand" | "price">
>;

const OPTIONS = is.objectWith<ScriptedModelOptions>({
  id: is.string,
  provider: is.string,
  endpoint: is.string,
  maxConcurrent: is.number,
  loadsOnDemand: is.boolean,
  price: is.function,
});

/** A model for tests. It always gives one reply, gives a list of replies in turn, or asks a function. */
export function scriptedModel(script: Script, options: ScriptedModelOptions = {}): ScriptedModel {
  checkOptions("scriptedModel()", options, OPTIONS);
  const requests: ScriptedRequest[] = [];
  return {
    provider: "scripted",
    id: "scripted",
    price: () => 0,
    // Models that were given no id are all called the same, and must not get each other's stored answers.
    variant: options.id ?? (typeof script === "string" ? script : Math.random()),
    ...options,
    requests,
    async *stream(given) {
      const texts = given.messages.flatMap(({ parts }) => parts.flatMap((part) => ("text" in part ? part.text : [])));
      const request = { ...given, prompt: texts.join("\n\n") };
      const turn = requests.push(request) - 1;
      const reply = typeof script === "function" ? await script(request) : isList(script) ? script[turn] : script;
      if (reply === undefined) throw new Error(`The scripted model has no reply for request ${turn + 1}.`);
      if (reply instanceof Error) throw reply;
      yield* play(typeof reply === "string" ? { text: reply } : reply, request);
    },
  };
}

const isList = (script: Script): script is readonly ScriptedReply[] => Array.isArray(script);

const words = (text: string): string[] => text.match(/\S+\s*|\s+/g) ?? [];

async function* play(
  reply: Exclude<ScriptedReply, string | Error>,
  request: ScriptedRequest,
): AsyncGenerator<ModelEvent> {
  if (reply.delayMs) {
    const stop = new Cancellation();
    request.signal.addEventListener("abort", () => stop.fire(new OrchestraError("cancelled", "Aborted.")));
    request.signal.throwIfAborted();
    await stop.sleep(reply.delayMs);
  }
  const deltas = words(reply.text ?? stringifyJson(reply.json) ?? "");
  for (const delta of deltas) yield { type: "text", delta };
  for (const { name, id, arguments: given = {} } of reply.toolCalls ?? []) {
    yield { type: "tool-call", id, name, arguments: typeof given === "string" ? given : stringifyJson(given) };
  }
  yield {
    type: "usage",
    ...(reply.usage ?? { inputTokens: words(request.prompt).length, outputTokens: deltas.length }),
  };
  yield { type: "finish", reason: reply.finish ?? "stop" };
}
