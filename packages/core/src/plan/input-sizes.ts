import { reachedFrom } from "../budget/prices.ts";
import type { AgentDefinition } from "../graph/graph.ts";
import { asText } from "../json/exact-json.ts";
import { storable } from "../json/plain-json.ts";
import type { PlannedPart, Row, Work } from "../task/work.ts";

/** What one run is given. */
export interface RunInput {
  readonly input: unknown;
  readonly row?: Row;
}

const isOfRow = (reference: string): boolean => reference === "row" || reference.startsWith("row.");

/** The parts of a run's input that can reach a model: `input`, and each `row.COLUMN` or the whole `row`. */
export function sourcesOf(work: Work): string[] {
  const references = reachedFrom(work).flatMap((each) => {
    const prompt = "expand" in each ? each.prompt : each.asks?.prompt;
    if (prompt) return prompt.template?.references ?? ["input", "row"];
    return "expand" in each ? [] : ["input"];
  });
  const readsInput = references.some((reference) => /^(base_)?input(\.|$)/.test(reference));
  const columns = references.includes("row") ? ["row"] : [...new Set(references.filter(isOfRow))].sort();
  return readsInput ? ["input", ...columns] : columns;
}

/** The parts of a run's input that can change any call. A script or a condition may read more than the prompts do. */
export function decidingSourcesOf(work: Work): string[] {
  const composites = reachedFrom(work).filter((each) => "expand" in each);
  const agents: Partial<AgentDefinition>[] = composites.flatMap(({ parts = [] }) => parts);
  const guards = agents.flatMap(({ when, whenItem }) => [when, whenItem].filter((guard) => guard !== undefined));
  const rules = [...guards.map(({ text = "row" }) => text), ...composites.map(({ choosesBy }) => asText(choosesBy))];
  if (callsFollowCode(work) || rules.some((rule) => /\brow\b/.test(rule))) return ["input", "row"];
  return guards.length > 0 ? ["input", ...sourcesOf(work)] : sourcesOf(work);
}

/** Whether some agent waits for a script, a function, a tool or a person, none of which a plan can ask. */
export function callsFollowCode(work: Work): boolean {
  const isCode = (each: Work): boolean => ("run" in each ? !each.asks : each.unplanned !== undefined);
  return reachedFrom(work).some((each) => {
    if ("run" in each) return false;
    const { parts = [], kind } = each;
    const needed = new Set(parts.flatMap(({ dependsOn }) => dependsOn));
    // A tier's check has no dependent, but decides whether the next tier is asked.
    const decides = (part: PlannedPart): boolean => kind === "tier" || needed.has(part.name);
    return isCode(each) || parts.some((part) => decides(part) && reachedFrom(part.work).some(isCode));
  });
}

export function textOf(source: string, { input, row }: RunInput): string {
  if (source === "input") return typeof input === "string" ? input : asText(storable(input));
  if (!row) return "";
  const column = source.slice("row.".length);
  // A reference may go on into a cell's JSON.
  return asText(storable(source === "row" ? row : (row[column] ?? row[column.split(".")[0] as string] ?? "")));
}

const NOT_ASCII = /[^\0-\x7f]/;

/**
 * About how many tokens a current tokenizer makes of a text: four ASCII characters, two and a half letters of another
 * alphabet, or a little over one character of Chinese, Japanese or an Indic script make a token.
 */
export function likelyTokensIn(text: string): number {
  if (!NOT_ASCII.test(text)) return text.length / 4;
  let tokens = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    tokens += code < 0x80 ? 0.25 : code < 0x800 ? 0.4 : 0.8;
  }
  return tokens;
}
