import { asText } from "@orchestra/core/report";
import type { CaseResult } from "../result.ts";

type Case = Omit<CaseResult, "results">;

/** A case, and the positions of all the rows that repeat it. */
interface DistinctCase extends Readonly<Record<Field, string>> {
  readonly positions: number[];
}

type Field = "input" | "expected" | "id" | "row";

/** One case in two evaluations, by the positions of its rows in each. */
export interface MatchedCase {
  readonly before: readonly number[];
  readonly after: readonly number[];
  readonly sameExpected: boolean;
}

interface Matching {
  readonly matched: readonly MatchedCase[];
  /** Positions in the later evaluation. */
  readonly added: readonly number[];
  /** Positions in the earlier evaluation. */
  readonly removed: readonly number[];
  /** How many rows of the later evaluation repeat an earlier row of it. */
  readonly repeats: number;
}

/** The closest likeness first. The input must be the same; the rest tells apart cases that share one. */
const LIKENESSES: readonly (readonly Field[])[] = [
  ["input", "expected", "id", "row"],
  ["input", "expected", "id"],
  ["input", "expected", "row"],
  ["input", "expected"],
  ["input", "id"],
  ["input"],
];

/** Matches cases by what they hold, so the order of the rows does not matter. */
export function matchCases(earlier: readonly Case[], later: readonly Case[]): Matching {
  const [unmatchedBefore, unmatchedAfter] = [distinctCases(earlier), distinctCases(later)];
  const repeats = later.length - unmatchedAfter.size;
  const matched: MatchedCase[] = [];
  for (const fields of LIKENESSES) {
    const keyOf = (each: DistinctCase): string => JSON.stringify(fields.map((field) => each[field]));
    const waiting = new Map<string, DistinctCase[]>();
    for (const each of [...unmatchedBefore].reverse()) {
      const key = keyOf(each);
      if (!waiting.get(key)?.push(each)) waiting.set(key, [each]);
    }
    for (const after of unmatchedAfter) {
      const before = waiting.get(keyOf(after))?.pop();
      if (!before) continue;
      unmatchedBefore.delete(before);
      unmatchedAfter.delete(after);
      matched.push({ before: before.positions, after: after.positions, sameExpected: fields.includes("expected") });
    }
  }
  return { matched, added: firstPositions(unmatchedAfter), removed: firstPositions(unmatchedBefore), repeats };
}

const firstPositions = (cases: ReadonlySet<DistinctCase>): number[] =>
  Array.from(cases, ({ positions }) => positions[0] as number);

function distinctCases(cases: readonly Case[]): Set<DistinctCase> {
  const byContent = new Map<string, DistinctCase>();
  for (const [position, { id, input, expected, digest = "" }] of cases.entries()) {
    // A case without an id is stored with its position for one.
    const ownId = id === position + 1 ? undefined : id;
    const content = { input: asText(input), expected: asText(expected), id: asText(ownId), row: digest };
    const key = JSON.stringify(content);
    const distinct = byContent.get(key) ?? { ...content, positions: [] };
    distinct.positions.push(position);
    byContent.set(key, distinct);
  }
  return new Set(byContent.values());
}
