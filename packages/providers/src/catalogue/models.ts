/** A model that this release knows by name. */
interface KnownModel {
  /** As OpenRouter spells it: the vendor, a slash and the model. */
  readonly id: string;
  /** For display. Lists leave out a model that has none. */
  readonly name?: string;
  readonly tier?: "fast, cheap" | "balanced" | "most capable" | "reasoning";
  /** Present if the vendor has retired it, or has said when it will: the id to use in its place. */
  readonly successor?: string;
  /** The day of its end, if that had not come when this release was made. */
  readonly retiresOn?: string;
}

const HAIKU = "anthropic/claude-haiku-5.5";
const SONNET = "anthropic/claude-sonnet-5.5";
const OPUS = "anthropic/claude-opus-5.5";
const GPT = "openai/gpt-5.2";
const LUNA = "openai/gpt-6-luna";
const FLASH = "google/gemini-3.8-flash";
const FLASH_LITE = "google/gemini-3.5-flash-lite";

/** The one registry of models. Defaults and successors are current, and have a price. */
export const MODELS: readonly KnownModel[] = [
  { id: "anthropic/claude-haiku-4.5", name: "Claude Haiku 4.5", tier: "fast, cheap" },
  { id: HAIKU, name: "Claude Haiku 5.5", tier: "fast, cheap" },
  { id: "anthropic/claude-sonnet-4.5", name: "Claude Sonnet 4.5", tier: "balanced", successor: SONNET },
  { id: "anthropic/claude-sonnet-4.6", name: "Claude Sonnet 4.6", tier: "balanced" },
  { id: SONNET, name: "Claude Sonnet 5.5", tier: "balanced" },
  {
    id: "anthropic/claude-opus-4.5",
    name: "Claude Opus 4.5",
    tier: "most capable",
    successor: OPUS,
    retiresOn: "2027-01-22",
  },
  { id: "anthropic/claude-opus-4.6", name: "Claude Opus 4.6", tier: "most capable" },
  { id: OPUS, name: "Claude Opus 5.5", tier: "most capable" },
  { id: "openai/gpt-4.1-mini", name: "GPT-4.1 Mini", tier: "fast, cheap", successor: LUNA, retiresOn: "2027-01-14" },
  { id: "openai/gpt-4.1", name: "GPT-4.1", tier: "balanced", successor: LUNA, retiresOn: "2027-01-14" },
  { id: "openai/gpt-5-mini", name: "GPT-5 Mini", tier: "fast, cheap", successor: LUNA },
  { id: "openai/gpt-5", name: "GPT-5", tier: "balanced", successor: GPT },
  { id: GPT, name: "GPT-5.2", tier: "most capable" },
  { id: LUNA, name: "GPT-6 Luna", tier: "fast, cheap" },
  { id: "openai/o3", name: "o3", tier: "reasoning", successor: GPT },
  { id: "openai/o4-mini", name: "o4 Mini", tier: "reasoning", successor: LUNA },
  { id: "google/gemini-2.5-flash", name: "Gemini 2.5 Flash", tier: "fast, cheap", successor: FLASH_LITE },
  { id: "google/gemini-2.5-pro", name: "Gemini 2.5 Pro", tier: "balanced", successor: FLASH },
  { id: "google/gemini-3-flash-preview", name: "Gemini 3 Flash", tier: "fast, cheap" },
  { id: "google/gemini-3-pro-preview", name: "Gemini 3 Pro", tier: "balanced", successor: FLASH },
  { id: "google/gemini-3.1-pro-preview", name: "Gemini 3.1 Pro", tier: "most capable" },
  { id: FLASH_LITE, name: "Gemini 3.5 Flash Lite", tier: "fast, cheap" },
  { id: FLASH, name: "Gemini 3.8 Flash", tier: "balanced" },
  ...replacedBy(HAIKU, ["anthropic/claude-3-haiku"]),
  ...replacedBy(SONNET, ["anthropic/claude-3.5-sonnet", "anthropic/claude-sonnet-4"]),
  ...replacedBy(GPT, ["openai/o1"]),
  ...replacedBy(LUNA, ["openai/gpt-3.5-turbo", "openai/gpt-4", "openai/gpt-4-turbo"]),
  ...replacedBy(LUNA, ["openai/gpt-4.1-nano", "openai/gpt-5-nano", "openai/o3-mini"]),
  ...replacedBy(FLASH_LITE, ["google/gemini-1.5-flash"]),
];

/** The model to suggest for each cloud provider. */
export const DEFAULT_MODELS: Readonly<Record<"anthropic" | "gemini" | "openai" | "openrouter", string>> = {
  anthropic: nativeId(SONNET),
  gemini: nativeId(FLASH),
  openai: nativeId(LUNA),
  openrouter: SONNET,
};

export const DEFAULT_COUNCIL: readonly [string, ...string[]] = [SONNET, GPT, FLASH];

/** The id as the model's own vendor spells it. */
export function nativeId(id: string): string {
  const [vendor, model = ""] = id.split("/");
  return vendor === "anthropic" ? model.replaceAll(".", "-") : model;
}

/** What to use in place of a model that is retired or soon will be, spelt for the same provider. */
export function successorOf(written: string): string | undefined {
  const successor = entryOf(written)?.successor;
  return successor && (written.includes("/") ? successor : nativeId(successor));
}

/** For a model that has a successor, the rest of a sentence about it. */
export function retirementOf(written: string): string {
  const day = entryOf(written)?.retiresOn;
  return day && Date.now() < Date.parse(day) ? `will be retired on ${day}` : "is retired";
}

/** A date at the end of the id is ignored. */
function entryOf(written: string): KnownModel | undefined {
  const id = written.replace(/-(\d{8}|\d{4}-\d\d-\d\d|latest)$/, "");
  return MODELS.find((model) => model.id === id || nativeId(model.id) === id);
}

function replacedBy(successor: string, ids: readonly string[]): KnownModel[] {
  return ids.map((id) => ({ id, successor }));
}
