import type { VendorEvent } from "./vendor.ts";

const isCount = (count: unknown): boolean => Number.isSafeInteger(count) && (count as number) >= 0;

/** The SDKs pass on whatever JSON a server sends. It would reach an answer as "[object Object]", or lift a cap. */
export function checkEvent(event: VendorEvent): void {
  if ("delta" in event && typeof event.delta !== "string") throw new Error("it sent a piece that is not text");
  if (event.type !== "usage") return;
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = event;
  if (![inputTokens, outputTokens, cacheReadTokens ?? 0, cacheWriteTokens ?? 0].every(isCount)) {
    throw new Error("it sent a count of tokens that makes no sense");
  }
}
