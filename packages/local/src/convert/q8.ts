import { setFloat16 } from "@petamoriken/float16";

/** Q8_0 stores each run of 32 weights as a float16 scale and 32 signed bytes. */
export const Q8_BLOCK = { weights: 32, bytes: 34 } as const;

export function quantise(weights: Float32Array): Uint8Array {
  const blocks = new DataView(new ArrayBuffer((weights.length / Q8_BLOCK.weights) * Q8_BLOCK.bytes));
  for (let from = 0, to = 0; from < weights.length; from += Q8_BLOCK.weights, to += Q8_BLOCK.bytes) {
    let largest = 0;
    for (let i = 0; i < Q8_BLOCK.weights; i++) largest = Math.max(largest, Math.abs(weights[from + i] as number));
    if (largest === 0) continue;
    const scale = largest / 127;
    setFloat16(blocks, to, scale, true);
    for (let i = 0; i < Q8_BLOCK.weights; i++) {
      blocks.setInt8(to + 2 + i, Math.round((weights[from + i] as number) / scale));
    }
  }
  return new Uint8Array(blocks.buffer);
}
