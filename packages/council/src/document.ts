import { inCamelCase, inSnakeCase } from "@orchestra/core/internal";
import type { CouncilResult } from "./protocol/result.ts";

const DOCUMENT_FORMAT = 1;

/** The keys inside these are a model's own, or labels, and keep their spelling. */
const VERBATIM = ["finalResult", "resultJson", "headToHead"];

/** A result as the command line prints and stores it: in snake_case, with every field of llm-council's JSON. */
export function councilDocument(result: CouncilResult): Record<string, unknown> {
  return { ...(inSnakeCase(result, VERBATIM) as object), format: DOCUMENT_FORMAT };
}

export function fromCouncilDocument({ format: _format, ...document }: Record<string, unknown>): CouncilResult {
  return inCamelCase(document, VERBATIM) as CouncilResult;
}
