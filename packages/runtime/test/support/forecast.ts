import { mapTable, planMap } from "@orchestra/runtime";
import { billedProject, seeded, words } from "./billing.ts";

/** About 60 words, give or take a half. */
export const chatty = ({ model, system, user }) => {
  const random = seeded(model + system + user);
  return words(30 + 60 * random(), random);
};

/** Rows of 20 to 60 words, in sentences of 10. Those after the first 20 are `later` times as long. */
export function bodies(count, later = 1) {
  return Array.from({ length: count }, (_, at) => {
    const random = seeded(`row ${at}`);
    const sentences = Math.round((2 + 4 * random()) * (at < 20 ? 1 : later));
    return Array.from({ length: sentences }, (_, place) => `${at}-${place} ${words(9, random)}`).join(". ");
  });
}

export const csvOf = (cells) => `id,input\n${cells.map((cell, at) => `${at},${cell}\n`).join("")}`;

/** A project whose ensemble `e` is mapped over `rows.csv`. */
export async function forecastProject(agents, cells, answer = chatty, tokenize = undefined) {
  const files = {
    ".orchestra/ensembles/e.yaml": `agents: [${agents}]`,
    ".orchestra/scripts/split.sh": `#!/bin/sh\necho ran >> "$0.log"\nsed 's/.*"input": *"\\([^"]*\\)".*/["\\1"]/; s/\\. /","/g'\n`,
    "rows.csv": csvOf(cells),
  };
  const project = await billedProject(files, answer, tokenize);
  const request = { ensemble: "e", rows: "rows.csv" };
  return {
    ...project,
    plan: (changes = {}, options = {}) => planMap(project.open(), { ...request, ...changes }, options),
    /** Gives the bill. */
    map: (changes = {}, controls = {}) =>
      project.billOf(async () => {
        await (await mapTable(project.open(), { ...request, output: "out.csv", ...changes }, controls)).finished;
      }),
  };
}
