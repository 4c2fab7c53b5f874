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

/** A logarithm has no place for 0, so dots further left than this share of the largest are drawn there. */
const LEAST_X = 0.001;

/** A scatter plot whose horizontal axis is logarithmic. Of two dots in one cell, the later is drawn. */
export function plot(dots: readonly Dot[], { width, axis, showX, showY }: Frame): string[] {
  const columns = Math.max(10, width - MARGIN - 2);
  const right = Math.max(...dots.map(({ x }) => x));
  const least = Math.min(...dots.map(({ x }) => x));
  const left = Math.max(least, LEAST_X * right);
  const columnOf = (x: number): number =>
    x > left ? Math.round(((columns - 1) * Math.log(x / left)) / Math.log(right / left)) : 0;
  const [bottom, top] = [Math.min(...dots.map(({ y }) => y)), Math.max(...dots.map(({ y }) => y))];
  const grid = Array.from({ length: HEIGHT }, () => Array<string>(columns).fill(" "));
  for (const { x, y, mark } of dots) {
    const row = grid[Math.round(((HEIGHT - 1) * (top - y)) / (top - bottom || 1))];
    if (row) row[columnOf(x)] = mark;
  }
  const labels = new Map([0, HEIGHT - 1].map((row) => [row, showY(row === 0 ? top : bottom)]));
  const lines = grid.map((cells, row) => `${(labels.get(row) ?? "").padStart(MARGIN)} │${cells.join("")}`.trimEnd());
  const end = showX(right);
  const title = `${showX(least)} `.padEnd((columns - axis.length) / 2) + axis;
  const indent = " ".repeat(MARGIN);
  return [...lines, `${indent} └${"─".repeat(columns)}`, `${indent}  ${fit(title, columns - end.length - 1)} ${end}`];
}
