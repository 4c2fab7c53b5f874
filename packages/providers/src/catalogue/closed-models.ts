const FAMILIES: readonly (readonly [vendor: string, name: RegExp])[] = [
  ["openai", /^(gpt-([3-9]|chat)|chatgpt-|codex-|o[1-9](-|$))/],
  ["anthropic", /^claude-/],
  ["google", /^gemini-/],
];

/** What gateways put before the name: `openai/`, `bedrock/us.anthropic.`, `openai-`. */
const ROUTE = /^(.*\/)?(([a-z]+\.)?(anthropic|openai|google|azure)[.:_-]+)?/;
/** An open model that was trained on a closed one's answers often bears its name, beside a size or a file format. */
const OPEN_WEIGHTS = /\d+b\b|gguf|distill|\bq\d_/;

/** A model that only its vendor hosts, behind any gateway: that vendor in the price catalogue, and its own id there. */
export function closedModelOf(written: string): { readonly vendor: string; readonly id: string } | undefined {
  const name = written.toLowerCase().replace(ROUTE, "");
  const [vendor] = FAMILIES.find(([, family]) => family.test(name)) ?? [];
  if (!vendor || (OPEN_WEIGHTS.test(name) && !name.endsWith("flash-8b"))) return undefined;
  return { vendor, id: name.replace(/(-v\d+)?[:@].*$/, "") };
}

/** From the vendors' documentation. The first that matches holds. */
const OUTPUT_LIMITS: readonly (readonly [name: RegExp, tokens: number])[] = [
  [/^claude-(haiku|sonnet|opus)-4[.-]5/, 64_000],
  [/^claude-[a-z]+-(4[.-][6-8]|5)\b/, 128_000],
  [/^gpt-(4o|5.*-chat)/, 16_384],
  [/^gpt-4\.1/, 32_768],
  [/^gpt-[56]\b/, 128_000],
  [/^gemini-(2\.5|3(\.\d)?)-(flash|pro)(?!.*(image|tts|live))/, 65_536],
];

/** The most tokens that the model can write in one answer, if that is known. */
export function outputLimitOf(written: string): number | undefined {
  const id = closedModelOf(written)?.id ?? "";
  return OUTPUT_LIMITS.find(([name]) => name.test(id))?.[1];
}
