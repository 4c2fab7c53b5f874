import type { SystemScoreDocument } from "@orchestra/eval";
import type { ReactNode } from "react";
import { Section } from "../../parts/controls.tsx";
import { countTick, dollarTick, ticksTo } from "../../parts/ticks.ts";
import { useWidth } from "../../parts/use-width.ts";
import { showShare } from "../../wording.ts";

const PLOT = { height: 320, left: 44, right: 32, top: 14, bottom: 44 };
const SHARES = [0, 0.25, 0.5, 0.75, 1];
const LABEL = { height: 15, perCharacter: 7 };

interface LabelBox {
  readonly left: number;
  readonly right: number;
  readonly y: number;
}

/** Beside its mark, and as near as it can be without covering another mark or label. */
function placeLabel(
  { cx, cy }: { cx: number; cy: number },
  length: number,
  width: number,
  taken: readonly LabelBox[],
): LabelBox {
  const beside = (y: number): [LabelBox, LabelBox] => [
    { left: cx + 11, right: cx + 11 + length, y },
    { left: cx - 11 - length, right: cx - 11, y },
  ];
  const isFree = ({ left, right, y }: LabelBox): boolean =>
    left > PLOT.left &&
    right < width &&
    y > 8 &&
    !taken.some((other) => other.left < right && left < other.right && Math.abs(other.y - y) < LABEL.height);
  return [0, 1, -1, 2, -2, 3].flatMap((lines) => beside(cy + lines * LABEL.height)).find(isFree) ?? beside(cy)[0];
}

/** Accuracy against cost, or against tokens where the prices are unknown or all nothing. */
export function AccuracyPlot({ systems }: { systems: readonly SystemScoreDocument[] }): ReactNode {
  const [width, ref] = useWidth();
  const scored = systems.filter(({ accuracy }) => accuracy !== null);
  const priced = scored.every((each) => !each.cost_incomplete) && scored.some((each) => each.cost_usd);
  const spentBy = (each: SystemScoreDocument): number =>
    (priced ? (each.cost_usd ?? 0) : each.total_tokens) / each.total;
  const ticks = ticksTo(Math.max(0, ...scored.map(spentBy)) * 1.05, Math.max(2, width / 120));
  const floor = PLOT.height - PLOT.bottom;
  const x = (spent: number): number =>
    PLOT.left + ((width - PLOT.left - PLOT.right) * spent) / (ticks.at(-1) as number);
  const y = (share: number): number => floor - (floor - PLOT.top) * share;

  const taken = scored.map(
    (each): LabelBox => ({ left: x(spentBy(each)) - 7, right: x(spentBy(each)) + 7, y: y(each.accuracy ?? 0) }),
  );
  const marks = scored.map((system) => {
    const [cx, cy] = [x(spentBy(system)), y(system.accuracy ?? 0)];
    const text = `${system.name} ${showShare(system.accuracy)}`;
    const label = placeLabel({ cx, cy }, text.length * LABEL.perCharacter, width, taken);
    taken.push(label);
    const flipped = label.right < cx;
    const [low, high] = (system.interval ?? [0, 0]).map(y);
    return (
      <g key={system.name} className={system.role === "ensemble" ? "mark ours" : "mark"}>
        <path className="whisker" d={`M${cx - 4},${low}h8m-4,0V${high}m-4,0h8`} />
        {system.model ? (
          <circle cx={cx} cy={cy} r="5" />
        ) : (
          <path className="diamond" d={`M${cx},${cy - 7}l7,7-7,7-7-7z`} />
        )}
        <text x={flipped ? label.right : label.left} y={label.y + 4} textAnchor={flipped ? "end" : "start"}>
          {text}
        </text>
      </g>
    );
  });

  const title = `Accuracy against ${priced ? "cost" : "tokens"}`;
  return (
    <Section title={title} aside={<small>◆ ensemble, ● model alone, with 95% intervals</small>}>
      <div ref={ref}>
        <svg
          className="plot"
          width={width}
          height={PLOT.height}
          role="img"
          aria-label={`${title}, as in the table of systems`}
        >
          {SHARES.map((share) => (
            <g key={share}>
              <line className="rule" x1={PLOT.left} x2={width - PLOT.right} y1={y(share)} y2={y(share)} />
              <text x={PLOT.left - 8} y={y(share) + 4} textAnchor="end">
                {showShare(share)}
              </text>
            </g>
          ))}
          {ticks.map((tick) => (
            <text key={tick} x={x(tick)} y={floor + 18} textAnchor="middle">
              {priced ? dollarTick(tick) : countTick(tick)}
            </text>
          ))}
          <text x={(PLOT.left + width - PLOT.right) / 2} y={PLOT.height - 4} textAnchor="middle">
            {priced ? "Cost" : "Tokens"} for each case
          </text>
          {marks}
        </svg>
      </div>
    </Section>
  );
}
