import { isRecord } from "../json/is-record.ts";
import { FORMATS, whyTooNew } from "../record/formats.ts";
import { BUCKETS, bucketsOf, weigh } from "./gate-words.ts";

/** A small model that says how much asking a cascade's next tier would gain. `tune` fits it, and it is plain JSON. */
export interface Gate {
  /** The version of these fields, and of how a text is read. */
  readonly format: number;
  /** The weights that turn the tier's disagreement, and what the words say, into the gain. */
  readonly terms: readonly number[];
  /** For each bucket of hashed words, what it says of the gain, in thousandths. */
  readonly gain: readonly number[];
  /** For each bucket, what it says of the logarithm of the next tier's cost, in thousandths. */
  readonly cost: readonly number[];
}

export const GATE_TERMS = 5;

/** A word's weight is stored as a whole number, of which this many make 1. */
export const WEIGHT_SCALE = 1000;

/** What the weights of a gate's `terms` multiply. `dissent` is the share of votes that the leading answer lacks. */
export function termsOf(wordGain: number, dissent: number): number[] {
  return [1, dissent > 0 ? 1 : 0, dissent, wordGain, wordGain * dissent];
}

/** The score, from what the words say of the gain and of the logarithm of the cost. */
export function scoreOf(terms: readonly number[], wordGain: number, wordCost: number, dissent: number): number {
  const values = termsOf(wordGain, dissent);
  let gain = 0;
  for (let at = 0; at < GATE_TERMS; at++) gain += (values[at] as number) * (terms[at] as number);
  return gain / Math.exp(wordCost);
}

/** The expected gain of going on to the next tier, divided by how much dearer than usual that would be. */
export function gateScore({ terms, gain, cost }: Gate, text: string, dissent: number): number {
  const buckets = bucketsOf(text);
  return scoreOf(terms, weigh(buckets, gain) / WEIGHT_SCALE, weigh(buckets, cost) / WEIGHT_SCALE, dissent);
}

/** Why a value is no gate, as the rest of a sentence about it. */
export function faultOfGate(value: unknown): string | undefined {
  if (!isRecord(value)) return "is not a gate";
  if (value.format !== FORMATS.gate) return whyTooNew(value, "gate") ?? "is not a gate, as it has no known format";
  for (const [key, length] of Object.entries({ terms: GATE_TERMS, gain: BUCKETS, cost: BUCKETS })) {
    const list = value[key];
    if (!Array.isArray(list) || list.length !== length || !list.every(Number.isFinite))
      return `is damaged: its "${key}" must be a list of ${length} numbers`;
  }
  return undefined;
}

/** What a gate's file holds. */
export const gateText = ({ format, terms, gain, cost }: Gate): string =>
  `${JSON.stringify({ format, terms, gain, cost })}\n`;
