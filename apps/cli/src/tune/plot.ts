import { fit } from "../terminal/table.ts";

/** A point, drawn as one character. */
export interface Dot {
  readonly x: number;
  readonly y: number;
  readonly mark: string;
}

interface Frame {
  readonly width: number;
  /** What the horizontal axis shows. */
  readonly axis: string;
  showX(x: number): string;
  showY(y: number): string;
}

const HEIGHT = 10;
const MARGIN = 6;

/** A scatter plot whose horizontal axis starts at 0. Of two dots in one cell, the later is drawn. */
export function plot(dots: readonly Dot[], { width, axis, showX, showY }: Frame): string[] {
  const columns = Math.max(10, width - MARGIN - 2);
  const right = Math.max(...dots.map(({ x }) => x));
  const [bottom, top] = [Math.min(...dots.map(({ y }) => y)), Math.max(...dots.map(({ y }) => y))];
  const grid = Array.from({ length: HEIGHT }, () => Array<string>(columns).fill(" "));
  for (const { x, y, mark } of dots) {
    const row = grid[Math.round(((HEIGHT - 1) * (top - y)) / (top - bottom || 1))];
    if (row) row[Math.round(((columns - 1) * x) / (right || 1))] = mark;
  }
  const labels = new Map([0, HEIGHT - 1].map((row) => [row, showY(row === 0 ? top : bottom)]));
  const lines = grid.map((cells, row) => `${(labels.get(row) ?? "").padStart(MARGIN)} │${cells.join("")}`.trimEnd());
  const end = showX(right);
  const title = `0${" ".repeat(Math.max(1, Math.floor((columns - axis.length) / 2)))}${axis}`;
  const indent = " ".repeat(MARGIN);
  return [...lines, `${indent} └${"─".repeat(columns)}`, `${indent}  ${fit(title, columns - end.length - 1)} ${end}`];
}
