import { ActivityCancellationType, type ActivityOptions } from "@temporalio/workflow";

/** Agents have their own timeouts and retries. Temporal only replaces a worker that has gone silent or failed. */
export const ACTIVITY_OPTIONS = {
  startToCloseTimeout: "365 days",
  // A machine that vanishes leaves a poll open, which may be handed the retry. So twice this, and the second or so
  // that the server takes to notice each time, must be under 15 seconds.
  heartbeatTimeout: "6 seconds",
  retry: { initialInterval: "200 milliseconds", maximumInterval: "2 seconds", maximumAttempts: 10 },
  cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
} satisfies ActivityOptions;
