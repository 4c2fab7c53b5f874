import { type Agent, type Ensemble, ensemble, type Run, type RunOptions } from "@orchestra/core";
import { AGENT, ENSEMBLE, is, RUN_OPTIONS, refuseFaults, streamingAgentIn } from "@orchestra/core/internal";
import { SentText } from "@orchestra/core/report";
import { type Generated, generatedBy, type RunMetadata, replaced, unsupportedIn } from "./generated.ts";
import { questionIn } from "./question.ts";
import type { CallOptions, StreamPart } from "./specification.ts";

/** How each call's run is made. A cap is that of one call, and a `budget` is shared by all. */
export interface ToAiSdkOptions
  extends Omit<RunOptions, "signal" | "attachments" | "history" | "journal" | "from" | "dryRun"> {
  /** Called with each run before it starts, to listen to its events or await its result. */
  readonly onRun?: (run: Run) => void;
}

/** A language model for the AI SDK 6 or 7. */
export interface EnsembleModel {
  /** The version that both take. */
  readonly specificationVersion: "v3";
  /** `"orchestra"`. */
  readonly provider: string;
  /** The ensemble's name. */
  readonly modelId: string;
  /** None, so the SDK downloads a file that is given by its address. */
  readonly supportedUrls: Record<string, RegExp[]>;
  /** Runs the ensemble, and rejects if it has no answer. */
  doGenerate(options: CallOptions): Promise<Generated>;
  /** Runs the ensemble, and passes on its final agent's text as it comes. */
  doStream(options: CallOptions): Promise<{ stream: ReadableStream<StreamPart<RunMetadata>> }>;
}

const {
  signal: _signal,
  attachments: _files,
  history: _said,
  journal: _journal,
  from: _from,
  dryRun: _dry,
  ...SHARED
} = RUN_OPTIONS;
const OPTIONS = is.objectWith<ToAiSdkOptions>({ ...SHARED, onRun: is.function });

const TARGET = is.satisfying(
  "what ensemble() or council() gives",
  (value) => ENSEMBLE(value, "").length === 0 || AGENT(value, "").length === 0,
);

/** An ensemble, or an agent such as a council, as a model for `generateText` and `streamText`. Each call is one run. */
export function toAiSdk<Outputs, Needed extends string>(
  target: Ensemble<string, Outputs, Needed> | Agent,
  options: ToAiSdkOptions = {},
): EnsembleModel {
  refuseFaults("toAiSdk()", [...TARGET(target, "the first argument"), ...OPTIONS(options, "")]);
  const whole = "kind" in target ? ensemble(target.kind).use(target.kind, target) : target;
  const { onRun, ...runOptions } = options;
  const { graph } = whole;

  function start(call: CallOptions, signal: AbortSignal | undefined): Run {
    const { input, ...given } = questionIn(call.prompt);
    const run = whole.run(input, { ...runOptions, ...given, signal }) as Run;
    onRun?.(run);
    return run;
  }

  async function doStream(call: CallOptions): ReturnType<EnsembleModel["doStream"]> {
    const reader = new AbortController();
    const signal = AbortSignal.any([reader.signal, ...(call.abortSignal ? [call.abortSignal] : [])]);
    const run = start(call, signal);
    const id = "answer";
    const stream = new ReadableStream<StreamPart<RunMetadata>>({
      async start(controller) {
        const send = (part: StreamPart<RunMetadata>): void => void (reader.signal.aborted || controller.enqueue(part));
        const say = (delta: string): void => void (delta && send({ type: "text-delta", id, delta }));
        const sent = new SentText(run, streamingAgentIn(graph), say);
        send({ type: "stream-start", warnings: unsupportedIn(call) });
        send({ type: "text-start", id });
        try {
          const { content, warnings: _warnings, ...finish } = generatedBy(await run.result, graph, call);
          const rest = sent.restOf(content[0].text);
          if (rest === undefined) throw replaced();
          say(rest);
          send({ type: "text-end", id, providerMetadata: finish.providerMetadata });
          send({ type: "finish", ...finish });
        } catch (error) {
          if (signal.aborted) return controller.error(signal.reason);
          send({ type: "text-end", id });
          send({ type: "error", error });
        }
        if (!reader.signal.aborted) controller.close();
      },
      cancel: (reason) => reader.abort(reason),
    });
    return { stream };
  }

  return {
    specificationVersion: "v3",
    provider: "orchestra",
    modelId: whole.name,
    supportedUrls: {},
    doGenerate: async (call) => generatedBy(await start(call, call.abortSignal).result, graph, call),
    doStream,
  };
}
