import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { AgentContext } from "../task/agent-context.ts";
import type { InputScope } from "../task/work.ts";

/** How an agent is joined to those before it. */
export interface Links<DependsOn, FanOut, InputKey, AllowsGaps> {
  /** The agent starts when these have ended. */
  readonly dependsOn?: DependsOn;
  /** Runs one instance for each item of the first dependency's array. */
  readonly fanOut?: FanOut;
  /** The most items that a fan-out takes. With more it fails, before any instance runs. */
  readonly maxItems?: number;
  /** Takes one key of the first dependency's JSON in place of the whole. */
  readonly inputKey?: InputKey;
  /** The agent copes with dependencies that failed or are partial. It runs even if none has a result, and is whole. */
  readonly allowPartial?: AllowsGaps;
  /** This function, script or model with tools changes nothing. So it runs on gaps, and its result is then partial. */
  readonly readOnly?: boolean;
}

/** Conditions for running. What is skipped by one is no failure. They see their dependencies' whole values. */
export interface Conditions<Input, Outputs, DependsOn extends NamesIn<Outputs>, FanOut, Key, AllowsGaps> {
  /** Asked once, when all its dependencies have ended. */
  readonly when?: (
    context: AgentContext<Input, Input, Flatten<WholeDependencies<Outputs, DependsOn, FanOut, Key, AllowsGaps>>>,
  ) => boolean;
  /** Asked for each item of a fan-out. If another fan-out feeds it, `input` is that one's answer, before `inputKey`. */
  readonly whenItem?: (
    context: AgentContext<
      ItemOf<Outputs, DependsOn[0], IsFanOut<Outputs, DependsOn[0]> extends true ? undefined : Key, AllowsGaps>,
      Input,
      Flatten<Others<Outputs, DependsOn>>
    >,
  ) => boolean;
}

/** All that an agent of any kind can say about its place. */
export type Placement<Input, Outputs, DependsOn extends NamesIn<Outputs>, FanOut, Key, AllowsGaps> = Links<
  DependsOn,
  FanOut,
  Key,
  AllowsGaps
> &
  Conditions<Input, Outputs, DependsOn, FanOut, Key, AllowsGaps>;

/** How much an agent is sent. */
export interface Scoping {
  /** `"dependencies"` leaves out the ensemble's input and attachments. `"full"` sends even a long input to each instance. */
  readonly inputScope?: InputScope;
}

/** A list of the agents that have been added. */
export type NamesIn<Outputs> = readonly (keyof Outputs & string)[];

/** The same type, as one object in an editor's hints. */
type Flatten<Type> = { [Key in keyof Type]: Type[Key] } & {};

/** A key that exists only in types, and that no agent can be called. It holds the value of one instance of each fan-out. */
type Instances = "[instances]";

/** The names of an ensemble's agents. */
type AgentsOf<Outputs> = Exclude<keyof Outputs & string, Instances>;

/** An ensemble's outputs with one more agent's. A fan-out's has an entry for each item: `null` where there is no value. */
export type WithOutput<Outputs, Name extends string, Value, FanOut> = FanOut extends true
  ? Outputs & { [Key in Name]: (Value | null)[] } & { readonly "[instances]"?: { [Key in Name]: Value } }
  : Outputs & { [Key in Name]: Value };

/** The value of one instance, by the name of its fan-out. */
type InstancesOf<Outputs> = Instances extends keyof Outputs ? NonNullable<Outputs[Instances]> : unknown;

/** Whether the agent of this name is a fan-out. */
type IsFanOut<Outputs, Name> = Name extends keyof InstancesOf<Outputs> ? true : false;

/** A model's value under an `output` option. */
export type ValueOf<Output> = Output extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<Output>
  : Output extends "json"
    ? unknown
    : string;

/** What `inputKey` picks from one value. */
type Field<Value, Key> = Value extends string ? unknown : Key extends keyof Value ? Value[Key] : unknown;

/** A value, or what `inputKey` picks from it. */
type Picked<Value, Key> = Key extends string ? Field<Value, Key> : Value;

/** One item of an array that is fanned out over. */
type Piece<Value> = Value extends readonly (infer Item)[] | { data: readonly (infer Item)[] } ? Item : unknown;

/** What an instance is given. Only one that copes with gaps runs where the instance that feeds it has no value. */
type ItemOf<Outputs, Name extends keyof Outputs, Key, AllowsGaps> = Name extends keyof InstancesOf<Outputs>
  ? Picked<InstancesOf<Outputs>[Name], Key> | (AllowsGaps extends true ? null : never)
  : Piece<Picked<Outputs[Name], Key>>;

/** What an agent sees of its first dependency. Of a fan-out, `inputKey` is picked from each answer. */
type FirstValue<Outputs, Name extends keyof Outputs, FanOut, Key> = FanOut extends true
  ? ItemOf<Outputs, Name, Key, false>
  : Name extends keyof InstancesOf<Outputs>
    ? (Picked<InstancesOf<Outputs>[Name], Key> | null)[]
    : Picked<Outputs[Name], Key>;

/** Any of them may be absent for an agent that copes with gaps. */
type MaybeMissing<Values, AllowsGaps> = AllowsGaps extends true ? Partial<Values> : Values;

/** A dependency is certain to have a value if the agent would be skipped without it. */
type Dependencies<Outputs, DependsOn extends NamesIn<Outputs>, FanOut, Key> = DependsOn extends readonly [
  infer First extends keyof Outputs,
  ...infer Rest extends NamesIn<Outputs>,
]
  ? [Rest, FanOut, Key] extends [[unknown, ...unknown[]], false, undefined]
    ? Partial<Pick<Outputs, DependsOn[number]>>
    : Record<First, FirstValue<Outputs, First, FanOut, Key>> & Partial<Pick<Outputs, Rest[number]>>
  : Partial<Pick<Outputs, DependsOn[number]>>;

/** The dependencies after the first, any of which may have failed. */
type Others<Outputs, DependsOn extends NamesIn<Outputs>> = Partial<
  Pick<Outputs, Exclude<DependsOn[number], DependsOn[0]>>
>;

/** The dependencies before a key or a piece is taken from the first. */
type WholeDependencies<Outputs, DependsOn extends NamesIn<Outputs>, FanOut, Key, AllowsGaps> = MaybeMissing<
  [FanOut, Key] extends [false, undefined]
    ? Dependencies<Outputs, DependsOn, FanOut, Key>
    : Pick<Outputs, DependsOn[0]> & Others<Outputs, DependsOn>,
  AllowsGaps
>;

/** What chooses a dispatch's target: an instance's piece, and dependencies from which no key was taken. */
export type RoutingContext<Input, Outputs, DependsOn extends NamesIn<Outputs>, FanOut, Key, AllowsGaps> = AgentContext<
  FanOut extends true ? ItemOf<Outputs, DependsOn[0], Key, AllowsGaps> : Input,
  Input,
  Flatten<
    FanOut extends true ? Others<Outputs, DependsOn> : WholeDependencies<Outputs, DependsOn, FanOut, Key, AllowsGaps>
  >
>;

/** What the function or prompt of an agent in this place is given. */
export type ContextFor<Input, Outputs, DependsOn extends NamesIn<Outputs>, FanOut, Key, AllowsGaps> = AgentContext<
  FanOut extends true ? ItemOf<Outputs, DependsOn[0], Key, AllowsGaps> : Input,
  Input,
  Flatten<MaybeMissing<Dependencies<Outputs, DependsOn, FanOut, Key>, AllowsGaps>>
>;

/** Whether a union has one member. */
type IsSingle<Name, All = Name> = Name extends unknown ? ([All] extends [Name] ? true : false) : never;

/** A nested ensemble's value: its final agent's, or its final agents' by name if it has several. */
export type AnswerOf<Outputs, Needed, Finals extends keyof Outputs = Exclude<AgentsOf<Outputs>, Needed>> =
  IsSingle<Finals> extends true ? Outputs[Finals] : Partial<Pick<Outputs, Finals>>;
