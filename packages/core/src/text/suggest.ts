import { distance } from "fastest-levenshtein";

const plain = (word: string): string => word.toLowerCase().replaceAll(/[-_\s]/g, "");

const letters = (word: string): string => [...word].sort().join("");

/** The candidate that the word is probably a typo of: `agnets` is one of `agents`, but `tags` is not one of `task`. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = plain(word);
  let best: string | undefined;
  let fewestEdits = 3;
  for (const candidate of candidates) {
    const meant = plain(candidate);
    const edits = distance(typed, meant);
    if (edits >= fewestEdits || (edits > 0 && edits >= typed.length)) continue;
    if (edits < 2 || typed.length > 6 || letters(typed) === letters(meant)) [best, fewestEdits] = [candidate, edits];
  }
  return best;
}

/** Names in a sentence, cut short if there are many. */
export function listNames(names: readonly string[], most = 12): string {
  const shown = names.slice(0, most).join(", ");
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}

/** "did you mean …?", or else what there is to choose from. */
export function suggest(word: string, candidates: readonly string[]): string {
  const longer = candidates.filter((candidate) => word.length > 3 && candidate.includes(word));
  const match = nearest(word, candidates) ?? (longer.length === 1 ? longer[0] : undefined);
  if (match !== undefined) return `did you mean "${match}"?`;
  return candidates.length > 0 ? `choose from: ${listNames(candidates, 20)}` : "there are none to choose from";
}
