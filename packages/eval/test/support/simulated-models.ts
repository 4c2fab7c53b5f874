import { answerOf } from "@orchestra/eval/internal";

/** Mulberry32. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const pick = (random, items) => items[Math.floor(random() * items.length)];

/**
 * Cases with a choice of two answers. `costs` has each model's price by its name. `draw` gives a case's `words`, and
 * `chanceOf`, which says how likely a model is to be right.
 */
export function casesOf(count, random, costs, draw) {
  return Array.from({ length: count }, () => {
    const { words = "", chanceOf } = draw(random);
    const noise = Array.from({ length: 4 }, () => Math.floor(random() * 300)).join(" ");
    const replies = Object.entries(costs).map(([name, cost]) => {
      const correct = random() < chanceOf(name);
      return [name, { answer: correct ? "right" : "wrong", correct, cost }];
    });
    return { text: `${words} ${noise}`, replies: Object.fromEntries(replies) };
  });
}

export const inputOf = (cases, goal) => ({
  goal,
  texts: cases.map(({ text }) => text),
  models: Object.keys(cases[0].replies).map((name) => ({ name, replies: cases.map(({ replies }) => replies[name]) })),
});

/** What a search's choice really does on these cases, against its baseline, by the measure of the goal. */
export function truthOf({ candidate, baseline }, cases, goal) {
  const sums = { cost: 0, whole: 0, gap: 0, agreed: 0 };
  for (const { text, replies } of cases) {
    const { model, answer, cost } = answerOf(candidate, text, (name) => replies[name]);
    sums.cost += cost;
    sums.whole += replies[baseline].cost;
    sums.gap += Number(replies[model]?.correct ?? false) - Number(replies[baseline].correct);
    sums.agreed += Number(answer === replies[baseline].answer);
  }
  return {
    costShare: sums.cost / sums.whole,
    gap: (goal.kind === "agreement" ? sums.agreed - cases.length : sums.gap) / cases.length,
  };
}
