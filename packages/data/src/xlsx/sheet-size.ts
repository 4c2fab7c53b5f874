export const MOST_ROWS = 1_048_576;
export const MOST_COLUMNS = 16_384;
/** In UTF-16 units, as JavaScript counts too. */
export const MOST_CHARACTERS = 32_767;

/** `A` for 0, and `AA` for 26. */
export const columnLetters = (index: number): string =>
  (index < 26 ? "" : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** 1 for `B7`. */
export function columnIndex(reference: string): number {
  let number = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) number = number * 26 + (reference.charCodeAt(at) & 31);
  return number - 1;
}
