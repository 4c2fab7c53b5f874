import { isPiece, type Piece } from "../documents/piece.ts";
import { OrchestraError } from "../errors/error.ts";
import { asText } from "../json/exact-json.ts";
import { hasValue } from "../task/outcome.ts";
import type { Leaf, TaskInput } from "../task/work.ts";
import { type SplitSettings, splitText } from "./split-text.ts";

export const FEWEST_PIECE_TOKENS = 10;

/** What is wrong with these settings together. `spelt` gives an option's name as the user writes it. */
export function faultOfSplit(settings: SplitSettings, spelt = (name: string): string => name): string | undefined {
  const { by, maxTokens, overlapTokens = 0 } = settings;
  const [size, overlap] = [spelt("maxTokens"), spelt("overlapTokens")];
  if (maxTokens !== undefined)
    return overlapTokens * 2 < maxTokens ? undefined : `${overlap} must be less than half of ${size}`;
  if (by === "tokens") return `a split by tokens needs ${size}`;
  return overlapTokens > 0 ? `${overlap} needs ${size}` : undefined;
}

/** Cuts the input, or its first dependency's value, into pieces to fan out over. */
export function split({ by, maxTokens, overlapTokens, lineNumbers, allowEmpty }: SplitSettings): Leaf<Piece[]> {
  const settings = { by, maxTokens, overlapTokens, lineNumbers, allowEmpty };
  const fault = faultOfSplit(settings);
  if (fault) throw new OrchestraError("invalid_ensemble", `split(): ${fault}.`);
  const piecesFor = (task: TaskInput): Piece[] => splitText(textFor(task), settings);
  return {
    kind: "split",
    identity: { settings: () => settings, input: textFor },
    piecesFor,
    async run(task, context) {
      const value = await context.call({}, () => piecesFor(task));
      // No pieces would pass for a clean review or an empty summary, when a pipe has failed.
      if (value.length > 0 || allowEmpty || task.dependencies.size > 0) return { status: "success", value };
      throw new OrchestraError("invalid_input", "There is no text to split. Pipe some in, or give files with -f.");
    },
  };
}

function textFor({ input, dependencies }: TaskInput): string | Piece {
  const [first] = dependencies.values();
  const value = first ? (hasValue(first) ? first.value : "") : input;
  return isPiece(value) ? value : asText(value);
}
