import type { ReactNode } from "react";
import { Notice } from "./notices.tsx";

interface Props {
  /** Such as "The answer". */
  readonly subject: string;
  readonly missing?: readonly string[];
  readonly degraded?: boolean;
}

/** Says that a result is partial and what it lacks, or that it is degraded. */
export function Gaps({ subject, missing = [], degraded }: Props): ReactNode {
  if (missing.length === 0) {
    return (
      degraded && (
        <Notice tone="warning">{subject} is whole but degraded: something on the way failed or was cut.</Notice>
      )
    );
  }
  return (
    <Notice tone="warning">
      <p>
        <b>{subject} is partial.</b>
      </p>
      <ul>
        {missing.map((gap) => (
          <li key={gap}>{gap}</li>
        ))}
      </ul>
    </Notice>
  );
}
