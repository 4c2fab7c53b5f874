import type { Outcome } from "../task/outcome.ts";
import type { Row } from "../task/work.ts";

/** What `output` and `failWhen` are given, once every agent has ended. */
export interface EndedRun<Input = unknown, Outputs = Record<string, unknown>> {
  /** The ensemble's input. */
  readonly input: Input;
  /** The row that the run is for. Outside a map or an evaluation of a table it is `undefined`. */
  readonly row: Row | undefined;
  /** Each agent's value. Reading that of an agent which has none throws its cause; `agents` never throws. */
  readonly outputs: Readonly<Outputs>;
  /** How each agent ended. */
  readonly agents: { readonly [Name in keyof Outputs]: Outcome<Outputs[Name]> };
}

/** What an ensemble makes of its agents' results. */
export interface Conclusion {
  /** Writes the text that is printed, if this is the ensemble that was run. */
  readonly output?: (run: EndedRun) => string;
  /** Fails the ensemble if it holds. `text` names it in messages. */
  readonly failWhen?: { readonly holds: (run: EndedRun) => boolean; readonly text: string };
}
