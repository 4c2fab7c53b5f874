import { OrchestraError } from "../errors/error.ts";
import type { Layer } from "../model/call.ts";
import { conversationOf } from "../model/history.ts";
import type { Model, Part } from "../model/model.ts";
import type { ModelChoice } from "../model/model-choice.ts";
import { type JsonOutput, jsonOutput, type OutputSchema } from "../model/output.ts";
import { declarationOf, serverOf } from "../resume/endpoint.ts";
import { type AgentContext, contextOf } from "../task/agent-context.ts";
import { defaultMessage } from "../task/default-message.ts";
import type { ModelIdentity } from "../task/identity.ts";
import type { Chain } from "../task/model-call.ts";
import type { Leaf, ModelUse, TaskInput } from "../task/work.ts";
import { withOverflowRemedy } from "./overflow-remedy.ts";
import { SharedStart } from "./shared-start.ts";

/** A model agent's own options. */
export interface ModelSettings<Context = AgentContext, Output = OutputSchema | "json" | "text" | undefined>
  extends Omit<ModelChoice, "system"> {
  /** The system prompt, or a function that builds it for each task. */
  readonly system?: string | ((context: Context) => string);
  /** Builds the message, in place of the input and the dependencies' answers. */
  readonly prompt?: (context: Context) => string;
  /** `"json"` for any JSON value, a schema, or `"text"`, which is the default. */
  readonly output?: Output;
  /** Asked in turn if the model fails. A bare model keeps the agent's settings; a choice brings its own. */
  readonly fallback?: readonly (Model | ModelChoice)[];
  /** `false` keeps the run's attachments from this model. */
  readonly attachments?: boolean;
  /** `false` keeps the conversation so far from this model. */
  readonly history?: boolean;
  /** Middleware around this agent's calls, outermost first. The run's own `layers` go inside these. */
  readonly layers?: readonly Layer[];
}

/** The settings of an agent that has been made, as the first choice of its chain holds them. */
export type MadeSettings = ModelSettings & ModelChoice;

/** One call to a model, with its retries, repairs and fallbacks. It is what `ensemble().agent()` adds. */
export function modelAgent(settings: ModelSettings): Leaf {
  const output = jsonOutput(settings.output);
  const chain = chainOf(settings);
  const [own, ...others] = identitiesOf(chain, output);
  // Built once, so that the message that is sent is the one that was fingerprinted.
  const built = new WeakMap<TaskInput, Part[]>();
  const partsOf = (task: TaskInput): Part[] => {
    const parts = built.get(task) ?? partsFor(task, settings, output);
    built.set(task, parts);
    return parts;
  };
  const isBuilt = chain[0].systemFor !== undefined && chain[0].system === undefined;
  const chains = new WeakMap<TaskInput, Chain>();
  const chainOfTask = (task: TaskInput): Chain => {
    if (!isBuilt) return chain;
    if (!chains.has(task)) chains.set(task, chainFor(chain, task));
    return chains.get(task) as Chain;
  };
  const sent = (task: TaskInput): unknown[] => {
    const history = historyFor(task, settings);
    const system = isBuilt ? chainOfTask(task)[0].system : undefined;
    return history || system !== undefined ? [...partsOf(task), system, ...(history ?? [])] : partsOf(task);
  };
  // One for each run, which its resources stand for.
  const starts = new WeakMap<object, SharedStart>();
  return {
    kind: "model",
    sendsInput: !settings.prompt,
    identity: { settings: () => own, fallbacks: others, input: sent },
    asks: { chain, json: output && { schema: output.schema }, prompt: settings.prompt },
    messageFor: partsOf,
    async run(task, context) {
      const parts = partsOf(task);
      requireMessage(parts);
      const start = starts.get(context.resources) ?? new SharedStart();
      starts.set(context.resources, start);
      const { text } = parts.at(-1) as Part & { type: "text" };
      const history = historyFor(task, settings);
      const call = {
        chain: chainOfTask(task),
        output,
        layers: settings.layers,
        messages: conversationOf(history, parts),
      };
      // A shared start is of one system prompt and one message.
      if (history || call.chain !== chain) return withOverflowRemedy(await context.callModel(call), task);
      const ending = await start.among(text, task, (sharedStart) => context.callModel({ ...call, sharedStart }));
      return withOverflowRemedy(ending, task);
    },
  };
}

/** For a kind of agent that puts words of its own around the user's prompt: tells plans what the message holds. */
export function plannedAs(leaf: Leaf, message: Pick<ModelUse, "prompt" | "overhead">): Leaf {
  return { ...leaf, asks: leaf.asks && { ...leaf.asks, ...message } };
}

/** They are refused when sent and not when built, since a journal may hold the answer to one. */
const emptyMessages = new WeakSet<readonly unknown[]>();

export const isEmptyMessage = (parts: readonly unknown[]): boolean => emptyMessages.has(parts);

export function requireMessage(parts: readonly unknown[]): void {
  if (isEmptyMessage(parts))
    throw new OrchestraError("invalid_input", "There is nothing to ask: its message is empty. Check its prompt.");
}

/** What a task is asked, without its system prompt, its attachments or the instruction to answer in JSON. */
export function messageText(task: TaskInput, { prompt }: Pick<ModelSettings, "prompt">): string {
  return prompt ? prompt(contextOf(task)) : defaultMessage(task);
}

export function partsFor(task: TaskInput, settings: ModelSettings, output: JsonOutput | undefined): Part[] {
  const attachments = settings.attachments === false ? [] : task.attachments;
  const message = messageText(task, settings);
  // Vendors refuse an empty message, but an attachment can be the whole task.
  const text = message.trim() ? message : "Follow your instructions.";
  const parts: Part[] = [...attachments, { type: "text", text: output ? `${text}\n\n${output.instruction}` : text }];
  if (text !== message && attachments.length === 0) emptyMessages.add(parts);
  return parts;
}

export const historyFor = ({ history }: TaskInput, settings: Pick<ModelSettings, "history">): TaskInput["history"] =>
  settings.history === false ? undefined : history;

/** The chain with its system prompts built for this task. */
export const chainFor = (chain: Chain, task: TaskInput): Chain =>
  withSystem(chain, chain[0].systemFor?.(contextOf(task) as never));

/** Gives this system prompt to each model that has none of its own. */
export function withSystem(chain: Chain, system: string | undefined): Chain {
  if (system === undefined) return chain;
  return chain.map((choice) => (choice.system === undefined ? { ...choice, system } : choice)) as unknown as Chain;
}

/** A system prompt that is a function becomes `systemFor`, so that a choice's `system` is always text. */
export function chainOf(given: ModelSettings): Chain {
  const { system } = given;
  const settings = (
    typeof system === "function" ? { ...given, system: undefined, systemFor: system } : given
  ) as ModelChoice;
  const fallbacks = (given.fallback ?? []).map((entry) =>
    "stream" in entry ? { ...settings, model: entry, profile: undefined } : { system: settings.system, ...entry },
  );
  const chain = [settings, ...fallbacks] as const;
  if (chain.some(({ model }) => typeof model?.stream !== "function")) {
    throw new OrchestraError(
      "invalid_ensemble",
      'A model must be an object with a stream method, such as ollama("…").',
    );
  }
  return chain;
}

/** Call this when the agent is made, since a model's id can change when it loads. */
export function identitiesOf(chain: Chain, output: JsonOutput | undefined): ModelIdentity[] {
  for (const { model } of chain) declarationOf(model);
  return chain.map(({ model, system, temperature }) => ({
    provider: model.provider,
    id: model.id,
    ...serverOf(model),
    system,
    temperature,
    schema: JSON.stringify(output?.schema),
  }));
}
