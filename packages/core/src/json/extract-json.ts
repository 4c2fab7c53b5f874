import { stringifyJson } from "./exact-json.ts";
import { parseOrUndefined } from "./read-value.ts";
import { type Candidate, scanReply } from "./scan-reply.ts";

const STARTS_LINE = /(?:\n|```\w*|<\/?\w+>)\s*$/;
const ENDS_LINE = /^[ \t\r.]*(?:\n|```|<\/\w+>)/;
const NOUN = "(?:answer|assessment|evaluation|response|result|review|verdict)";
const MINE = introduction(`my ${NOUN}`);
const FINAL = introduction(`(?:my |the )?(?:final|corrected|revised|actual) ${NOUN}|correction|i meant`);
const EXAMPLE = introduction("(?:for )?example");

/**
 * Finds the JSON value that a model's reply gives as its answer, among prose, fences and reasoning.
 * Returns `undefined` rather than guess: when the value is cut off or invalid, or the reply offers several.
 */
export function extractJson(text: string): unknown {
  const scalar = readScalar(text);
  if (scalar !== undefined) return scalar;

  const scan = scanReply(text);
  if (!scan || promisesMore(scan.rest)) return undefined;
  if (scan.candidates.length === 0) return readScalar(scan.rest);

  const answers = scan.candidates.filter((candidate) => !isProse(candidate) && !isTemplate(candidate));
  const last = answers.at(-1);
  if (!last || isFragment(last) || isOfDoubtfulUse(last)) return undefined;

  const lastJson = stringifyJson(last.value);
  const rivals = answers.slice(0, -1).filter(({ value }) => stringifyJson(value) !== lastJson);
  return rivals.length === 0 || supersedes(last, rivals) ? last.value : undefined;
}

/** A number, string, boolean or null is an answer only if it is the whole reply. */
function readScalar(text: string): unknown {
  const bare = text.trim();
  const source = /^```(?:json)?(.*)```$/is.exec(bare)?.[1]?.trim() ?? bare;
  return /^[{[]/.test(source) ? undefined : parseOrUndefined(source);
}

/** The reply was cut off just before a value. */
function promisesMore(rest: string): boolean {
  return /(?::\s*(?:```)?|```json)$/i.test(rest.trimEnd().slice(-20));
}

/** Citations, task boxes, ranges, subscripts and the like. */
function isProse(candidate: Candidate): boolean {
  const { source, before, after } = candidate;
  if (standsAlone(candidate)) return false;
  if (source.startsWith("[") && (/[\w)\]]$/.test(before) || after.startsWith("("))) return !source.includes("{");
  if (hasStrings(source)) return false;
  if (/\b(?:see|sources?|references?)\W*$/i.test(before)) return true;
  return !(/(?::|\b(?:is|are))[\s*`]*$/.test(before) && ENDS_LINE.test(after));
}

/** The requested shape, echoed with its blanks unfilled. */
function isTemplate({ source, before }: Candidate): boolean {
  const named = /\b(?:shape|schema|template|example|format)\b[^.\n{[]*\s*(?:```\w*\s*)?$/i.test(before);
  return named && /"(?:\.\.\.|…)"|:\s*(?:\.\.\.|"?<[^<>]+>"?)\s*[,}]/.test(source);
}

/** Part of a larger value whose opening is missing or garbled. */
function isFragment({ before, after }: Candidate): boolean {
  const followsMember = /(?:[\n,{]\s*"[^"\n]*"\s*:|["}\]]\s*,|[{[])\s*$/.test(before);
  const precedesMember = /^(?:["[]|\s*[}\]]|\s*,\s*["{[\d\n]|\s*"[^"]*"\s*:)/.test(after);
  return followsMember || precedesMember || (/,\s*$/.test(before) && /^\s*,/.test(after));
}

/** It may be the answer or only a remark, as in "The range is [0, 1]", so it neither wins nor lets another win. */
function isOfDoubtfulUse(candidate: Candidate): boolean {
  const { source, before, after } = candidate;
  if (MINE.test(before) || FINAL.test(before)) return false;
  if (EXAMPLE.test(before)) return true;
  if (standsAlone(candidate)) return false;
  if (hasStrings(source)) return /[a-z](?<!\bis|\bare) `?$/.test(before) && /^`? [a-z]/.test(after);
  return !(/:[\s*`]*$/.test(before) && source.includes(","));
}

/** The reply itself says that this is the one. */
function supersedes({ before }: Candidate, rivals: readonly Candidate[]): boolean {
  if (rivals.some((rival) => FINAL.test(rival.before))) return false;
  return FINAL.test(before) || (MINE.test(before) && !rivals.some((rival) => MINE.test(rival.before)));
}

function standsAlone({ before, after }: Candidate): boolean {
  return STARTS_LINE.test(before) && ENDS_LINE.test(after);
}

function hasStrings(source: string): boolean {
  return /["'“]/.test(source);
}

/** Matches a whole sentence that leads up to a value, so that "If it is a draft, my answer is" does not count. */
function introduction(phrase: string): RegExp {
  const opening = "[.!?\\n][ #*]*(?:(?:sorry|oops|wait), )?(?:here is |here's )?";
  return new RegExp(`${opening}(?:${phrase})(?: is)?[\\s:*]*(?:\`\`\`\\w*\\s*)?$`, "i");
}
