/** Text that ends with what it lacks. */
export const withGapNote = (text: string, missing: readonly string[]): string =>
  missing.length > 0 ? noted(text, `**This answer is partial:**\n\n- ${missing.join("\n- ")}`) : text;

/** A note would spoil JSON for the program that reads it. */
export const noted = (text: string, note: string): string =>
  isJson(text) ? text : `${text}${text.endsWith("\n") ? "" : "\n"}\n${note}`;

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
