// Numbers are kept as ratios of integers: a double would make two long numbers equal.

export interface Ratio {
  readonly above: bigint;
  readonly below: bigint;
}

/** The ways to write a figure, each as its whole part and its decimals. `1,250` and `1.250` are read as in English. */
const NOTATIONS = [
  /^(\d*)(?:\.(\d+))?$/,
  // Groups of two are the Indian way: 1,00,000.
  /^([1-9]\d{0,2}(?:(?:,\d{3})*|(?:,\d\d)+),\d{3})(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:[ ']\d{3})+)(?:[.,](\d+))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/,
  /^(\d+),(\d+)$/,
];

/** `undefined` if no country writes a number so, as with a date or a list. */
export function readFigure(figure: string, exponent = 0): Ratio | undefined {
  const [match, whole = "", decimals = ""] = NOTATIONS.find((notation) => notation.test(figure))?.exec(figure) ?? [];
  if (!match) return undefined;
  const shift = exponent - decimals.length;
  const [digits, scale] = [BigInt(whole.replaceAll(/\D/g, "") + decimals), 10n ** BigInt(Math.abs(shift))];
  return shift < 0 ? { above: digits, below: scale } : { above: digits * scale, below: 1n };
}

/** In decimals if they end, and otherwise in lowest terms: `0.5`, `1/3`. */
export function spell({ above, below }: Ratio): string {
  let [divisor, rest] = [above, below];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  const [top, bottom] = [above / divisor, below / divisor];
  if (bottom === 1n) return String(top);
  const places = bottom.toString(2).length;
  const scaled = top * 10n ** BigInt(places);
  if (scaled % bottom !== 0n) return `${top}/${bottom}`;
  const digits = String(scaled / bottom).padStart(places + 1, "0");
  return `${digits.slice(0, -places)}.${digits.slice(-places).replace(/(?<!0)0+$/, "")}`;
}
