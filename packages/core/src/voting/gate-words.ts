/** How many buckets a text's words are hashed into. Many words share each, so none can be read back from a gate. */
export const BUCKETS = 4096;

/** Of a longer text, a gate reads this many characters from each end. */
const END_LENGTH = 2000;

// A script that puts no spaces between words is read letter by letter. `Intl.Segmenter` would do better, but its
// dictionaries differ between releases of Node, and a gate must decide alike everywhere.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}])+|\p{N}+|\S`, "gu");

/** The buckets of a text's words, signs and neighbouring pairs of them, each once. Changing this needs a new format. */
export function bucketsOf(text: string): Uint16Array {
  const read = text.length > 2 * END_LENGTH ? `${text.slice(0, END_LENGTH)} ${text.slice(-END_LENGTH)}` : text;
  const buckets = new Set<number>();
  let previous: number | undefined;
  for (const word of read.normalize("NFKC").toLowerCase().match(WORD) ?? []) {
    const alone = hash(word, 0x811c9dc5);
    buckets.add(bucketOf(alone));
    if (previous !== undefined) buckets.add(bucketOf(hash(` ${word}`, previous)));
    previous = alone;
  }
  return Uint16Array.from(buckets);
}

/** The sum of these buckets' weights, scaled so that long and short texts are comparable. */
export function weigh(buckets: Uint16Array, weights: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < buckets.length; at++) sum += weights[buckets[at] as number] as number;
  return sum / Math.sqrt(buckets.length || 1);
}

/** FNV-1a, going on from `state`. */
function hash(text: string, state: number): number {
  let mixed = state;
  for (let at = 0; at < text.length; at++) mixed = Math.imul(mixed ^ text.charCodeAt(at), 0x01000193);
  return mixed;
}

const bucketOf = (hashed: number): number => ((hashed ^ (hashed >>> 15)) >>> 0) % BUCKETS;
