import { hash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { parseJson, type StoredAnswer, stringifyJson } from "@orchestra/core";

/** The columns that the checksum covers. `time` is epoch milliseconds, and `cost` is US dollars. */
export type Row = readonly [time: number, cost: number | null, data: Buffer];

type Rest = Partial<Pick<StoredAnswer, "text" | "toolCalls" | "echo">>;
type Figures = [number, number, number, number, number, number, number, number];

const CHECKSUM_BYTES = 8;
/** Shorter texts shrink too little to repay the time. */
const COMPRESS_FROM_BYTES = 512;
const [PLAIN, DEFLATED] = [0, 1];

/**
 * A row's id is 52 bits of its key's digest, so the table needs no index. The key is not stored: the checksum covers
 * it, and tells apart two keys with one id.
 */
export const idOf = (key: string): number => Number.parseInt(hash("sha256", key).slice(0, 13), 16);

function checksumOf(key: string, time: number, cost: number | null, body: Buffer): string {
  return hash("sha256", `${key} ${time} ${cost} ${body.toString("latin1")}`).slice(0, 2 * CHECKSUM_BYTES);
}

/**
 * `data` is the checksum, a byte that says whether the rest is compressed, the figures, and then a line
 * break and the text, or a space and JSON.
 */
export function toRow(key: string, answer: StoredAnswer, time: number): Row {
  const { text, toolCalls, echo, tokens, durationMs, usage } = answer;
  const { calls, inputTokens, outputTokens, cacheReadTokens, unpricedCalls, estimatedCalls = 0, costUsd } = usage;
  const figures = [
    tokens,
    durationMs,
    calls,
    inputTokens,
    outputTokens,
    cacheReadTokens,
    unpricedCalls,
    estimatedCalls,
  ];
  // UTF-8 cannot hold half of a surrogate pair, and JSON can.
  const isPlainText = !toolCalls && !/\p{Surrogate}/u.test(text);
  const content = Buffer.from(
    `${figures}${isPlainText ? `\n${text}` : ` ${stringifyJson({ text, toolCalls, echo })}`}`,
  );
  const isLong = content.length >= COMPRESS_FROM_BYTES;
  const body = isLong ? deflateRawSync(content, { chunkSize: content.length }) : content;
  const data = Buffer.allocUnsafe(CHECKSUM_BYTES + 1 + body.length);
  data[CHECKSUM_BYTES] = isLong ? DEFLATED : PLAIN;
  body.copy(data, CHECKSUM_BYTES + 1);
  data.write(checksumOf(key, time, costUsd, data.subarray(CHECKSUM_BYTES)), "hex");
  return [time, costUsd, data];
}

/** `undefined` unless the row is exactly what was stored under this key. */
export function fromRow(key: string, [time, costUsd, data]: Row): StoredAnswer | undefined {
  if (!Buffer.isBuffer(data)) return undefined;
  if (data.toString("hex", 0, CHECKSUM_BYTES) !== checksumOf(key, time, costUsd, data.subarray(CHECKSUM_BYTES)))
    return undefined;
  const body = data.subarray(CHECKSUM_BYTES + 1);
  const content = (data[CHECKSUM_BYTES] === DEFLATED ? inflateRawSync(body) : body).toString();
  const end = content.search(/[\n ]/);
  const [tokens, durationMs, calls, inputTokens, outputTokens, cacheReadTokens, unpricedCalls, estimatedCalls] =
    JSON.parse(`[${content.slice(0, end)}]`) as Figures;
  const usage = { calls, inputTokens, outputTokens, cacheReadTokens, costUsd, unpricedCalls };
  const text = content.slice(end + 1);
  const rest = content[end] === " " ? (parseJson(text) as Rest) : undefined;
  return { text, ...rest, tokens, durationMs, usage: estimatedCalls > 0 ? { ...usage, estimatedCalls } : usage };
}
