// The rules of `answerOf` on typed arrays, as a search applies them some ten million times. A test holds the two equal.

import type { Layout, Voter } from "./layouts.ts";
import { type Column, FAILED, type Rows } from "./table.ts";
import type { WordModels } from "./word-models.ts";

/** How a layout fares on some cases, by their places among the rows. A gap is 1, 0 or -1 against the baseline. */
export class Routes {
  /** If the gate accepts, or has no say. */
  readonly gap: Int8Array;
  readonly cost: Float64Array;
  /** The first `choices` of these are the places of the cases that the gate decides. */
  readonly choice: Int32Array;
  choices = 0;
  /** If the gate sends the case on. */
  readonly laterGap: Int8Array;
  readonly laterCost: Float64Array;
  /** What the gate reads. */
  readonly dissent: Float64Array;
  readonly wordGain: Float64Array;
  readonly wordCost: Float64Array;
  #leadingVotes = 0;

  constructor(
    readonly rows: Rows,
    private readonly baseline: Column,
    private readonly words: WordModels,
  ) {
    const numbers = (): Float64Array => new Float64Array(rows.length);
    this.gap = new Int8Array(rows.length);
    this.laterGap = new Int8Array(rows.length);
    this.choice = new Int32Array(rows.length);
    this.cost = numbers();
    this.laterCost = numbers();
    this.dissent = numbers();
    this.wordGain = numbers();
    this.wordCost = numbers();
  }

  /** Overwrites what it held for another layout. */
  follow(layout: Layout): this {
    const { agreeing, gated, last, countsEarlier } = layout;
    const panel = [...gated, ...agreeing];
    const final = countsEarlier ? [...last, ...panel] : last;
    const allVotes = panel.reduce((sum, { weight }) => sum + weight, 0);
    const { rows, baseline } = this;
    this.choices = 0;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at] as number;
      const bar = baseline.right[row] as number;
      if (allAgree(agreeing, row)) {
        this.gap[at] = ((agreeing[0] as Voter).right[row] as number) - bar;
        this.cost[at] = costOf(agreeing, row);
        continue;
      }
      const usable = firstUsable(last, row);
      const taken = usable && (this.#leader(final, row) ?? usable);
      // A reference that fails says the same as it does alone.
      const laterGap = ((taken ?? (last[0] as Voter)).right[row] as number) - bar;
      const cost = costOf(panel, row);
      const leader = gated.length > 0 ? this.#leader(panel, row) : undefined;
      this.laterGap[at] = laterGap;
      this.laterCost[at] = cost + costOf(last, row);
      this.gap[at] = leader ? (leader.right[row] as number) - bar : laterGap;
      this.cost[at] = leader ? cost : (this.laterCost[at] as number);
      if (!leader) continue;
      this.dissent[at] = 1 - this.#leadingVotes / allVotes;
      this.choice[this.choices++] = at;
    }
    if (gated.length > 0) this.#readWords(layout);
    return this;
  }

  #readWords(layout: Layout): void {
    const { rows, choice, choices, wordGain, wordCost } = this;
    const costs = this.words.cost().predicted;
    wordGain.fill(0);
    for (const [{ predicted }, share] of this.words.gainIn(layout)) {
      for (let each = 0; each < choices; each++) {
        const at = choice[each] as number;
        (wordGain[at] as number) += share * (predicted[rows[at] as number] as number);
        wordCost[at] = costs[rows[at] as number] as number;
      }
    }
  }

  #leader(voters: readonly Voter[], row: number): Voter | undefined {
    let leader: Voter | undefined;
    let most = 0;
    for (const voter of voters) {
      const answer = voter.answer[row] as number;
      if (answer < 0 || (leader && answer === leader.answer[row])) continue;
      let votes = 0;
      for (const other of voters) if (other.answer[row] === answer) votes += other.weight;
      if (votes <= most) continue;
      leader = voter;
      most = votes;
    }
    this.#leadingVotes = most;
    return leader;
  }
}

function allAgree(voters: readonly Voter[], row: number): boolean {
  if (voters.length === 0) return false;
  const answer = (voters[0] as Voter).answer[row] as number;
  for (const voter of voters) if (voter.answer[row] !== answer) return false;
  return answer >= 0;
}

function firstUsable(voters: readonly Voter[], row: number): Voter | undefined {
  for (const voter of voters) if (voter.answer[row] !== FAILED) return voter;
  return undefined;
}

function costOf(voters: readonly Voter[], row: number): number {
  let sum = 0;
  for (const voter of voters) sum += voter.cost[row] as number;
  return sum;
}
