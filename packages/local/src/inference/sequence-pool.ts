import type { LlamaContext, LlamaContextSequence, Token } from "node-llama-cpp";
import pLimit from "p-limit";
import { SEQUENCES } from "./capacity.ts";

/** llama.cpp cannot be interrupted within a batch, so the prompt is read in pieces of this many tokens. */
const PROMPT_BATCH = 64;
/** Each is a copy of the recurrent state. A call makes two, and node-llama-cpp two more. */
const MAX_CHECKPOINTS = 6;

interface PooledSequence {
  readonly sequence: LlamaContextSequence;
  /** The last prompt that it read. */
  readonly prompt: readonly Token[];
}

/** A context's sequences. Each keeps its last prompt, so that a call which starts alike reads only the rest. */
export class SequencePool {
  readonly #idle: PooledSequence[] = [];
  readonly #limit = pLimit(SEQUENCES);

  constructor(private readonly context: LlamaContext) {}

  /** Lends a sequence that has read all of the prompt but its last token, from which the answer is sampled. */
  withPrompt(
    prompt: readonly Token[],
    signal: AbortSignal,
    use: (sequence: LlamaContextSequence, cachedTokens: number) => Promise<void>,
  ): Promise<void> {
    const tokens = prompt.slice(0, -1);
    return this.#limit(async () => {
      signal.throwIfAborted();
      const pooled = this.#take(tokens);
      const { sequence } = pooled;
      try {
        const shared = reusable(pooled, tokens);
        await sequence.adaptStateToTokens(tokens.slice(0, shared), false);
        // A recurrent model, such as the default, can go back only to a checkpoint. For others these cost nothing.
        const checkpoints = [shared, wholeBatches(tokens.length)];
        const cachedTokens = sequence.nextTokenIndex;
        for (let start = cachedTokens; start < tokens.length; start += PROMPT_BATCH) {
          await sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(start, start + PROMPT_BATCH));
          signal.throwIfAborted();
          if (checkpoints.includes(sequence.nextTokenIndex)) await sequence.takeCheckpoint();
        }
        await use(sequence, cachedTokens);
        this.#idle.push({ sequence, prompt: tokens });
      } catch (error) {
        await sequence.dispose();
        throw error;
      }
    });
  }

  /** The one that saves most; failing that a new one, or else the one that has been idle longest. */
  #take(tokens: readonly Token[]): PooledSequence {
    const savings = this.#idle.map((pooled) => reusable(pooled, tokens));
    const most = Math.max(0, ...savings);
    const [pooled] = most > 0 || this.context.sequencesLeft === 0 ? this.#idle.splice(savings.indexOf(most), 1) : [];
    return pooled ?? { sequence: this.context.getSequence({ checkpoints: { max: MAX_CHECKPOINTS } }), prompt: [] };
  }
}

/** Whole pieces only: a batch's size changes its rounding, and a seed must give one answer whatever came before. */
function reusable({ prompt }: PooledSequence, tokens: readonly Token[]): number {
  let same = 0;
  while (same < tokens.length && prompt[same] === tokens[same]) same++;
  return wholeBatches(same);
}

const wholeBatches = (length: number): number => length - (length % PROMPT_BATCH);
