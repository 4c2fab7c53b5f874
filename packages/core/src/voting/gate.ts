/** A small linear model that says how much a later tier would gain. `tune` fits it, and it is plain JSON. */
export interface Gate {
  /** Of its format and its features. */
  readonly version: 1;
  /** One for each bucket that features are hashed into. */
  readonly weights: readonly number[];
}

/** What a gate's file holds. */
export const gateText = (gate: Gate): string => `${JSON.stringify(gate)}\n`;
