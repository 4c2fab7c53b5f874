import { fieldsOf } from "../json/fields.ts";
import type { Target } from "./vendor.ts";

/** Options that have the server search or call tools: OpenAI's, xAI's and Anthropic's. */
const SERVER_OPTIONS = ["web_search_options", "search_parameters", "mcp_servers"];
/** Models that do so unasked: OpenAI's, OpenRouter's, Perplexity's and Groq's. */
const SEARCHES = /-search-(preview|api)|deep-research|:online$|(^|\/)sonar\b|(^|groq\/)compound\b/;
/** xAI's token limit applies to the visible answer alone. */
const REASONS_PAST_LIMIT = /(^|\/)grok-(?!2|3(?!-mini)|.*non-reasoning)/;

/** Whether the vendor's server may search or run tools within a call. Their results are billed as input. */
export function usesServerTools({ id, options }: Target): boolean {
  const tools = [options.tools ?? []].flat().map(fieldsOf);
  const plugins = [options.plugins ?? []].flat().map(fieldsOf);
  return (
    SEARCHES.test(id) ||
    SERVER_OPTIONS.some((name) => options[name]) ||
    plugins.some((plugin) => plugin.id === "web" && plugin.enabled !== false) ||
    tools.some((tool) => !(tool.function ?? tool.input_schema ?? tool.functionDeclarations))
  );
}

/** Why neither the prompt nor a token limit bounds what a call can use, if that is so. */
export function whyUnbounded(target: Target): string | undefined {
  if (usesServerTools(target)) return "its server searches or runs tools, and bills for all that they find";
  const effort = target.options.reasoning_effort ?? fieldsOf(target.options.reasoning).effort;
  const isOff = effort === "none" && target.id.includes("grok-4.3");
  return REASONS_PAST_LIMIT.test(target.id) && !isOff ? "its token limit does not apply to its reasoning" : undefined;
}
