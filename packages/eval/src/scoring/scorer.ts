import type { AnswerRule, Row } from "@orchestra/core";
import type { Work } from "@orchestra/core/extend";

/** One input, and the answer that it should get. */
export interface EvaluationCase<Input = unknown> {
  /** What each system is given. */
  readonly input: Input;
  /** Only the scorer sees it. */
  readonly expected: unknown;
  /** What reports call it. Default: its position, from 1. */
  readonly id?: string | number;
  /** Its cells by column, for an ensemble that reads its row. A column named `expected` is kept from the systems. */
  readonly row?: Row;
}

/** What a scorer is given. */
export interface Answered<Input = unknown> {
  /** The case's input. */
  readonly input: Input;
  /** The case's expected answer. */
  readonly expected: unknown;
  /** What the system gave. */
  readonly answer: unknown;
}

export interface Mark {
  readonly correct: boolean;
  readonly reason?: string;
  /** The part of the answer that was compared. */
  readonly picked?: string;
}

export interface InvalidExpected {
  readonly message: string;
  readonly remedy: string;
}

export interface Scorer {
  /** As `--score` spells it. */
  readonly name: string;
  readonly isModelJudged?: boolean;
  /** The part of a reply that it compares with the expected answer, if it picks one. */
  readonly rule?: AnswerRule;
  /** Tells two versions of a script or a judge apart, on any machine. */
  readonly digest?: string;
  /** A task that is given each distinct answer as `Answered`. Without one, `mark` needs nothing but the answer. */
  readonly work?: Work;
  /** `verdict` is the value of its task. Throws if it cannot say. */
  mark(answered: Answered, verdict: unknown): Mark;
  /** Why no answer could match this expected value. */
  faultOf?(expected: unknown): InvalidExpected | undefined;
}

export const isBlank = (value: unknown): boolean => value == null || (typeof value === "string" && !value.trim());
