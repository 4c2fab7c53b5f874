// No tokenizer is at hand, and each model has its own. These weights err on the high side, so that what is sized by them fits.

/** In twentieths of a token, which add up exactly. */
export const UNITS_PER_TOKEN = 20;

/** Of one UTF-16 code unit. Many tokenizers make a token of every digit. */
export function unitsOf(code: number): number {
  if (code >= 0x80) return code < 0x800 ? 12 : 24;
  if (code === 0x20 || (code >= 0x61 && code <= 0x7a)) return 5;
  if (code >= 0x41 && code <= 0x5a) return 10;
  return code >= 0x30 && code <= 0x39 ? 20 : 15;
}

/** A cautious estimate. */
export function tokensIn(text: string): number {
  let units = 0;
  for (let at = 0; at < text.length; at++) units += unitsOf(text.charCodeAt(at));
  return Math.ceil(units / UNITS_PER_TOKEN);
}
