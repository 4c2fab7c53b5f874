import { isOrchestraError } from "@orchestra/core";
import { PROVIDERS } from "@orchestra/providers/internal";
import type { ResolvedMember } from "./member.ts";

/** Throws if a vendor's model lacks its key, so that nobody is paid for a council that cannot finish. It calls no one. */
export async function requireKeys(members: readonly ResolvedMember[]): Promise<void> {
  const preparation = { signal: new AbortController().signal, warn() {}, progress() {} };
  for (const { model } of members) {
    if (!Object.hasOwn(PROVIDERS, model.provider)) continue;
    await model.prepare?.(preparation).catch((error: unknown) => {
      if (isOrchestraError(error) && ["missing_key", "invalid_configuration"].includes(error.code)) throw error;
    });
  }
}
