import { hash } from "node:crypto";

/** 16 MB. Of a million different texts, none is expected to be taken for another; of ten million, one in a thousand. */
const BITS = 2 ** 27;
const PROBES = 5;

/** Tells whether it has been given a text before, in fixed memory: a Bloom filter. */
export function seenBefore(): (text: string) => boolean {
  const words = new Int32Array(BITS / 32);
  return (text) => {
    const digest = hash("sha1", text, "buffer");
    let isSeen = true;
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = digest.readUInt32LE(4 * probe) % BITS;
      const [at, mask] = [bit >>> 5, 1 << (bit & 31)];
      isSeen &&= ((words[at] as number) & mask) !== 0;
      words[at] = (words[at] as number) | mask;
    }
    return isSeen;
  };
}
