/** A prompt with its values left out. */
export interface Template {
  /** Its fixed words. */
  readonly text: string;
  /** What is filled in, as YAML spells it and as often as it occurs: `input`, `row.title`, `draft.summary`. */
  readonly references: readonly string[];
}

/** A function that words a message. One that was compiled from a template carries it, for plans to read. */
export type Prompt = ((context: never) => unknown) & { readonly template?: Template };
