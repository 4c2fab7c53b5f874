/** The message of the innermost error. "fetch failed" and "terminated" say nothing; the socket's error beneath does. */
export function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const beneath: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return beneath instanceof Error ? rootCause(beneath) : error.message;
}
