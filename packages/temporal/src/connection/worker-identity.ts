import { hostname } from "node:os";

// A worker whose slots are full stops polling for tasks, and so looks absent from their queue. It never stops polling
// the main queue, so it says there what it serves.

export const identityOf = (queues: readonly string[]): string =>
  `${process.pid}@${hostname()} serves ${queues.map(encodeURIComponent).join(",")}`;

export const queuesIn = (identity: string): string[] =>
  identity.split(" serves ")[1]?.split(",").map(decodeURIComponent) ?? [];
