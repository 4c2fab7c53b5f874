import { STATES, type State, stateNamed } from "@orchestra/core/report";
import type { ReactNode } from "react";

const ring = <circle cx="8" cy="8" r="6" />;

/** Each state has a shape of its own, so that none rests on colour. */
const SHAPES: Readonly<Record<State, ReactNode>> = {
  success: (
    <>
      <circle className="solid" cx="8" cy="8" r="6" />
      <path className="cut" d="M5.2 8.2l2 2 3.6-4" />
    </>
  ),
  partial: (
    <>
      {ring}
      <path className="solid" d="M8 2a6 6 0 0 0 0 12z" />
    </>
  ),
  failed: (
    <>
      <rect className="solid" x="2.5" y="2.5" width="11" height="11" rx="1.5" />
      <path className="cut" d="M5.7 5.7l4.6 4.6m0-4.6l-4.6 4.6" />
    </>
  ),
  skipped: (
    <>
      {ring}
      <path d="M3.8 12.2l8.4-8.4" />
    </>
  ),
  stopped: (
    <>
      {ring}
      <path d="M6.4 5.7v4.6m3.2-4.6v4.6" />
    </>
  ),
  cancelled: (
    <>
      {ring}
      <path d="M5.3 8h5.4" />
    </>
  ),
  waiting: <circle cx="8" cy="8" r="6" strokeDasharray="1.2 3.5" />,
  running: (
    <>
      <circle cx="8" cy="8" r="6" opacity=".25" />
      <path className="spin" d="M8 2a6 6 0 0 1 6 6" />
    </>
  ),
  asking: (
    <>
      <path className="solid" d="M8 1.2L14.8 8 8 14.8 1.2 8z" />
      <path className="cut" d="M6.5 6.7a1.5 1.5 0 1 1 1.5 1.6M8 10.7v.1" />
    </>
  ),
  killed: <path d="M8 2.2l6.3 11.3H1.7zM8 6.8v2.7M8 11.5v.1" />,
};

/** A stored status may be one that only another program or a later release knows. */
export const shownState = (status: string): State => stateNamed(status) ?? "failed";

const wordFor = (state: State): string => STATES[shownState(state)].label;

/** The label of a result that is whole, although something inside it failed. */
export const DegradedLabel = (): ReactNode => <StateLabel state="success" word="Degraded" />;

export function StateIcon({ state, label = wordFor(state) }: { state: State; label?: string }): ReactNode {
  return (
    <svg
      className="state-icon"
      data-state={state}
      viewBox="0 0 16 16"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {SHAPES[shownState(state)]}
    </svg>
  );
}

export function StateLabel({ state, word = wordFor(state) }: { state: State; word?: string }): ReactNode {
  return (
    <span className="state-label" data-state={state}>
      <StateIcon state={state} label="" />
      <span>{word}</span>
    </span>
  );
}
