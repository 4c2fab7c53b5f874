import type { Adapter, Target } from "../model/vendor.ts";
import { toAnthropicRequest } from "./anthropic-request.ts";
import { readAnthropicStream } from "./anthropic-stream.ts";
import { CacheWrites } from "./cache-writes.ts";
import { sdkOptions } from "./sdk-options.ts";

/** An adapter for Anthropic's Messages API. */
export async function loadAnthropicMessages(target: Target): Promise<Adapter> {
  const { default: Client } = await import("@anthropic-ai/sdk");
  const writers = new CacheWrites();

  return async function* (request, exchange) {
    const { body, warnings, start } = toAnthropicRequest(request, target);
    yield* warnings;
    const client = new Client({ ...sdkOptions(target, exchange), streamIdleTimeout: null });
    yield* writers.inTurn(start, request, async () =>
      readAnthropicStream(await client.messages.create({ ...body, stream: true })),
    );
  };
}
