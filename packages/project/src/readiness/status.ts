/** What keeps a model from answering. */
type Unavailable =
  "provider_unavailable" | "model_unavailable" | "missing_profile" | "invalid_profile" | "tool_unavailable";

/** Whether a model could answer and, if not, why not and what to do. */
export type Availability = {
  /** What the server holds, if one was asked. */
  readonly models?: readonly string[];
} & (
  | { readonly status: "available"; readonly detail: string; readonly warning?: string }
  | { readonly status: Unavailable; readonly reason: string; readonly remedy: string }
);

export function available(detail: string, warning?: string): Availability & { status: "available" } {
  return { status: "available", detail, ...(warning && { warning }) };
}

export function unavailable(status: Unavailable, reason: string, remedy: string): Availability {
  return { status, reason, remedy };
}

export const providerUnavailable = (reason: string, remedy: string): Availability =>
  unavailable("provider_unavailable", reason, remedy);
