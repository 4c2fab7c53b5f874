import { type Column, type Rows, sumOver } from "./table.ts";

/** How many of the cheaper models are combined. Each of the others is still tried alone. */
const SHORTLIST = 5;
const LARGEST_TIER = 3;

/** A model that costs more than this share of the baseline leaves little to save once another is asked too. */
const DEAR = 0.7;

/** A model with its record on the cases that are being fitted. */
export interface Voter extends Column {
  readonly accuracy: number;
  readonly meanCost: number;
  /** Its votes. */
  readonly weight: number;
}

/** Who is asked, in up to three tiers. The first two may be empty. */
export interface Layout {
  /** Their answer is taken if they all give it. */
  readonly agreeing: readonly Voter[];
  /** A gate decides on the leading answer of these and those before. */
  readonly gated: readonly Voter[];
  readonly last: readonly Voter[];
  /** The last tier counts the replies of the others. */
  readonly countsEarlier: boolean;
}

/** The layouts that are worth trying, judged by these cases alone. */
export function layoutsFor(columns: readonly Column[], baseline: Column, rows: Rows): Layout[] {
  const best = voterOf(baseline, rows);
  const cheaper = columns
    .map((column) => voterOf(column, rows))
    .filter(({ meanCost }) => meanCost < best.meanCost)
    .sort((a, b) => b.accuracy - a.accuracy);
  const listed = shortlistOf(cheaper, best);
  // The last tier may also be the best of the much cheaper models.
  const middling = cheaper.filter(({ meanCost }) => meanCost <= DEAR * best.meanCost).slice(0, 1);
  const layouts: Layout[] = cheaper.map((one) => ({ agreeing: [], gated: [], last: [one], countsEarlier: false }));
  for (const panel of subsetsOf(listed, LARGEST_TIER + 1)) {
    const cost = panel.reduce((sum, { meanCost }) => sum + meanCost, 0);
    const runnerUp = middling.filter((one) => !panel.includes(one) && one.meanCost > 2 * cost);
    const endings = [best, ...runnerUp].flatMap((one) =>
      (panel.length > 1 ? [false, true] : [false]).map((countsEarlier) => ({ last: [one], countsEarlier })),
    );
    const pairs = panel.length > 2 ? subsetsOf(panel, 2).filter(({ length }) => length === 2) : [];
    for (const agreeing of panel.length > LARGEST_TIER ? pairs : [[], ...pairs]) {
      const rest = panel.filter((one) => !agreeing.includes(one));
      if (panel.length > 2) layouts.push({ agreeing, gated: [], last: rest, countsEarlier: agreeing.length > 0 });
      layouts.push(...endings.map((ending) => ({ agreeing, gated: rest, ...ending })));
    }
    if (panel.length > 1) layouts.push(...endings.map((ending) => ({ agreeing: panel, gated: [], ...ending })));
  }
  return layouts;
}

/** Its weight is the log odds of its being right, against one of ten wrong answers. */
function voterOf(column: Column, rows: Rows): Voter {
  const accuracy = sumOver(column.right, rows) / rows.length;
  const weight = Math.max(1, Math.round(10 * Math.log((10 * accuracy) / (1.01 - accuracy))));
  const { name, answer, right, cost } = column;
  return { name, answer, right, cost, accuracy, weight, meanCost: sumOver(cost, rows) / rows.length };
}

/** Those that the fewest others beat on both accuracy and cost, in the order given. */
function shortlistOf(cheaper: readonly Voter[], best: Voter): Voter[] {
  const rankOf = ({ accuracy, meanCost }: Voter): number =>
    cheaper.filter((other) => other.accuracy > accuracy && other.meanCost <= meanCost).length +
    (meanCost > best.meanCost * DEAR ? cheaper.length : 0);
  const chosen = cheaper.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, SHORTLIST);
  return cheaper.filter((one) => chosen.includes(one));
}

/** All but the empty one, each in the order given. */
function subsetsOf<Item>(items: readonly Item[], largest: number): Item[][] {
  const subsets: Item[][] = [[]];
  for (const item of items)
    subsets.push(...subsets.filter(({ length }) => length < largest).map((subset) => [...subset, item]));
  return subsets.slice(1);
}
