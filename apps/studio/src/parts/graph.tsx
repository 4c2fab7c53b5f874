import dagre from "@dagrejs/dagre";
import { counted, type State } from "@orchestra/core/report";
import { type ReactNode, useMemo } from "react";
import { useWidth } from "./use-width.ts";

export interface GraphNode {
  readonly name: string;
  readonly dependsOn: readonly string[];
  readonly icon?: ReactNode;
  readonly caption: string;
  readonly figure?: string;
  readonly state?: State;
  /** It holds other tasks. */
  readonly stacked: boolean;
  readonly critical?: boolean;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Box {
  readonly width: number;
  readonly height: number;
}

interface Layout {
  readonly box: Box;
  readonly width: number;
  readonly height: number;
  readonly places: readonly Point[];
  readonly edges: readonly { readonly from: number; readonly to: number; readonly curve: string }[];
}

const BOXES = { full: { width: 188, height: 52 }, compact: { width: 120, height: 52 } };
const SMALLEST_SCALE = 0.8;
/** Laying out more would freeze the page for seconds, and a long chain overflows the stack. */
const MOST_DRAWN = { agents: 100, links: 200 };

/** `needs` has, for each node, the positions of those that it depends on. */
function layOut(needs: readonly (readonly number[])[], across: boolean, box: Box): Layout {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({
    rankdir: across ? "LR" : "TB",
    nodesep: across ? 14 : 12,
    ranksep: across ? 48 : 36,
    marginx: 16,
    marginy: 16,
  });
  for (const at of needs.keys()) graph.setNode(String(at), { ...box });
  const links = needs.flatMap((sources, to) => sources.map((from) => ({ from, to })));
  for (const { from, to } of links) graph.setEdge(String(from), String(to), {});
  dagre.layout(graph);

  const { width = 0, height = 0 } = graph.graph();

  // A layout is as good mirrored, so take the one that is nearer to the order of the file.
  const laid: Point[] = needs.map((_, at) => graph.node(String(at)));
  const [along, beside] = across ? (["x", "y"] as const) : (["y", "x"] as const);
  const inOrder = laid.flatMap((a, at) =>
    laid
      .slice(at + 1)
      .filter((b) => b[along] === a[along])
      .map((b) => Math.sign(b[beside] - a[beside])),
  );
  const mirrors = inOrder.reduce((sum, sign) => sum + sign, 0) < 0;
  const placed = ({ x, y }: Point): Point =>
    !mirrors ? { x, y } : across ? { x, y: height - y } : { x: width - x, y };
  const places = laid.map(placed);
  const port = (at: number, side: 1 | -1): Point => {
    const { x, y } = places[at] as Point;
    const gap = side < 0 ? 2 : 0;
    return across ? { x: x + side * (box.width / 2 + gap), y } : { x, y: y + side * (box.height / 2 + gap) };
  };
  const edges = links.map(({ from, to }) => {
    // Every second point lies in a rank that the edge passes, where the layout has left a gap for it.
    const bends = (graph.edge(String(from), String(to)).points as Point[]).slice(1, -1).filter((_, at) => at % 2 === 1);
    const half = (across ? box.width : box.height) / 2;
    const passes = bends
      .map(placed)
      .flatMap(({ x, y }) => [-half, half].map((by) => (across ? { x: x + by, y } : { x, y: y + by })));
    return { from, to, curve: curveThrough([port(from, 1), ...passes, port(to, -1)], across) };
  });
  return { box, width, height, places, edges };
}

function curveThrough(points: readonly Point[], across: boolean): string {
  const steps = points.map(({ x, y }, at) => {
    const last = points[at - 1];
    if (!last) return `M${x},${y}`;
    const [midX, midY] = [(last.x + x) / 2, (last.y + y) / 2];
    return across ? `C${midX},${last.y} ${midX},${y} ${x},${y}` : `C${last.x},${midY} ${x},${midY} ${x},${y}`;
  });
  return steps.join("");
}

interface GraphProps {
  readonly nodes: readonly GraphNode[];
  readonly selected: string | undefined;
  onSelect(name: string): void;
}

export function Graph(props: GraphProps): ReactNode {
  const [room, ref] = useWidth();
  const agents = props.nodes.length;
  const links = props.nodes.reduce((sum, { dependsOn }) => sum + dependsOn.length, 0);
  if (agents > MOST_DRAWN.agents || links > MOST_DRAWN.links) {
    return (
      <p className="undrawn quiet">
        The graph is too large to draw: {counted(agents, "agent")} and {counted(links, "link")}.
      </p>
    );
  }
  return (
    <div className="graph" ref={ref}>
      {room > 0 && <Drawing {...props} room={room} />}
    </div>
  );
}

function Drawing({ nodes, selected, onSelect, room }: GraphProps & { room: number }): ReactNode {
  const names = nodes.map(({ name }) => name);
  const shape = JSON.stringify(
    nodes.map(({ dependsOn }) => dependsOn.map((name) => names.indexOf(name)).filter((at) => at >= 0)),
  );
  const isNarrow = room < 480;
  const [across, down] = useMemo(() => {
    const box = isNarrow ? BOXES.compact : BOXES.full;
    return [layOut(JSON.parse(shape), true, box), layOut(JSON.parse(shape), false, box)];
  }, [shape, isNarrow]);
  const layout = across.width * SMALLEST_SCALE <= room || across.width <= down.width ? across : down;
  const { box, width, height } = layout;
  const zoom = Math.max(SMALLEST_SCALE, Math.min(1, room / width));

  return (
    <div className="canvas" style={{ width, height, zoom }}>
      <svg width={width} height={height} aria-hidden="true">
        <marker
          id="arrow"
          viewBox="0 0 8 8"
          refX="7"
          refY="4"
          markerWidth="7"
          markerHeight="7"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0l8 4-8 4z" />
        </marker>
        {layout.edges.map(({ from, to, curve }) => (
          <path
            key={`${from} ${to}`}
            d={curve}
            className={nodes[from]?.critical && nodes[to]?.critical ? "edge critical" : "edge"}
            markerEnd="url(#arrow)"
          />
        ))}
      </svg>
      {nodes.map((node, at) => {
        const { x, y } = layout.places[at] as Point;
        return (
          <button
            key={node.name}
            type="button"
            className={node.stacked ? "node stacked" : "node"}
            data-state={node.state}
            aria-pressed={node.name === selected}
            title={node.dependsOn.length > 0 ? `${node.name}, after ${node.dependsOn.join(", ")}` : node.name}
            style={{ left: x - box.width / 2, top: y - box.height / 2, ...box }}
            onClick={() => onSelect(node.name)}
          >
            <span className="line">
              {node.icon}
              <b>{node.name}</b>
              {!isNarrow && <small>{node.figure}</small>}
            </span>
            <small className="caption">{node.caption}</small>
          </button>
        );
      })}
    </div>
  );
}

interface BreadcrumbsProps {
  readonly names: readonly string[];
  onPick(depth: number): void;
}

/** The way into a nested graph. */
export function Breadcrumbs({ names, onPick }: BreadcrumbsProps): ReactNode {
  return (
    <span className="trail">
      {[...names.entries()].map(([depth, name]) =>
        depth === names.length - 1 ? (
          <span key={depth}>{name}</span>
        ) : (
          <button key={depth} type="button" className="link" onClick={() => onPick(depth)}>
            {name}
          </button>
        ),
      )}
    </span>
  );
}
