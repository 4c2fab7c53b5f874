const LABELS = ["billing", "bug", "sales"];

export const numberIn = (text) => Number(/ticket (\d+)/.exec(text)[1]);

/** `large` is always right. `small` and `other` each miss a different quarter, and `useless` misses all. */
export function labelBy(model, text) {
  const number = numberIn(text);
  const misses = { small: number % 4 === 0, other: number % 4 === 1, useless: true }[model];
  return misses ? `unsure ${model} ${number}` : LABELS[number % 3];
}

export const tickets = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => ({ input: `ticket ${from + at}`, expected: LABELS[(from + at) % 3] }));

export const asCsv = (cases, columns = ["input", "expected"]) =>
  [columns, ...cases.map((each) => columns.map((column) => each[column]))]
    .map((cells) => `${cells.join(",")}\n`)
    .join("");

export const PROFILES = `
model_profiles:
  small: { provider: ollama, model: small, cost_per_token: 0.000001 }
  other: { provider: ollama, model: other, cost_per_token: 0.000002, system_prompt: Be a pirate. }
  large: { provider: ollama, model: large, cost_per_token: 0.0001, system_prompt: Label it. }
  unpriced: { provider: openai, model: x }
  keyless: { provider: openai, model: x, cost_per_token: 0.1 }
`;

export const TRIAGE = `# Sorts the inbox.
name: triage
agents:
  # One word only.
  - name: label
    model_profile: large
    prompt: "Ticket: \${input}" # the whole text
`;
