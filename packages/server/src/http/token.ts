import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { OrchestraError } from "@orchestra/core";

/** A random token, for a server's `token` option. */
export const makeToken = (): string => randomBytes(24).toString("hex");

export function checkToken(token: string): void {
  if (/^[!-~]+$/.test(token)) return;
  const remedy = "Use ASCII letters, digits and punctuation, such as the output of: openssl rand -hex 24";
  throw new OrchestraError("invalid_configuration", `The token is empty, or does not fit in a header. ${remedy}`);
}

// Digests have one length, so the time taken does not give away the token's either.
const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

export function isSameSecret(given: string | undefined, secret: string): boolean {
  return given !== undefined && timingSafeEqual(digest(given), digest(secret));
}
