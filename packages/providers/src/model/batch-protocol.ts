import type { BatchApi, BatchIntent } from "@orchestra/core/internal";
import type { Exchange } from "../http/exchange.ts";
import type { Target, VendorEvent } from "./vendor.ts";

/** An error as a vendor words it, with the HTTP status that it stands for if the body does not say. */
export interface VendorFault {
  readonly body: unknown;
  readonly status?: number;
}

export type VendorResult = { readonly id: string } & (
  | { readonly events: AsyncIterable<VendorEvent> }
  | { readonly fault: VendorFault }
);

type Fetch = Exchange["fetch"];

/** One vendor's batch API. Keys, prices and failures are handled around it. */
export interface BatchClient {
  submit(fetch: Fetch, intent: BatchIntent, requests: Parameters<BatchApi["submit"]>[1]): Promise<string>;
  find(fetch: Fetch, intent: BatchIntent): ReturnType<BatchApi["find"]>;
  status(fetch: Fetch, id: string): Promise<{ hasEnded: boolean; done?: number; fault?: VendorFault }>;
  results(fetch: Fetch, id: string): AsyncIterable<VendorResult>;
  cancel(fetch: Fetch, id: string): Promise<unknown>;
}

export interface BatchProtocol {
  readonly limits: BatchApi["limits"];
  /** Imports the SDK. */
  load(target: Target): Promise<BatchClient>;
}

/** A list of batches, which is newest first, is read this far back before an intent, as our clock may be wrong. */
export const CLOCK_ERROR_MS = 24 * 3_600_000;
