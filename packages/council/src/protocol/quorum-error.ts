import { OrchestraError, type Usage } from "@orchestra/core";
import type { Failure } from "./result.ts";

/** Too few members answered. Its code is theirs if they all failed alike. */
export class QuorumError extends OrchestraError {
  /** Always `"QuorumError"`. */
  override readonly name: string = "QuorumError";
  /** Why each member gave no answer. */
  readonly failures: readonly Failure[];
  /** What was spent all the same. */
  readonly usage: Usage;

  /** @internal */
  constructor(answers: number, quorum: number, failures: readonly Failure[], usage: Usage) {
    const [code = "agent_failed", ...otherCodes] = new Set(failures.map((failure) => failure.code));
    const count = answers === 0 ? "No member answered" : `Only ${answers} of the ${quorum} members needed answered`;
    const causes = failures.map(({ model, message }) => `- ${model}: ${message}`);
    super(
      otherCodes.length > 0 ? "agent_failed" : code,
      [`${count}, so the council has no result.`, ...causes].join("\n"),
    );
    this.failures = failures;
    this.usage = usage;
  }
}
