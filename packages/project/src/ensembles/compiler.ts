import type { Fault } from "@orchestra/core";
import type { Work } from "@orchestra/core/extend";
import {
  type AgentDefinition,
  compileGraph,
  type Graph,
  MAX_FAULTS,
  modelsIn,
  nestedEnsemble,
} from "@orchestra/core/internal";
import { isError } from "@orchestra/core/internal/node";
import { faultLine } from "@orchestra/core/node";
import { suggest } from "@orchestra/core/report";
import type { Project } from "../config/project.ts";
import type { DispatchTargets, LinkContext } from "../kinds/kind.ts";
import { ModelResolver } from "../profiles/model-resolver.ts";
import { errorsIn, YamlLocation } from "../yaml/location.ts";
import { conclusionOf } from "./conclusion.ts";
import type { EnsembleIndex, IndexedEnsemble } from "./ensemble-index.ts";
import { guardOf } from "./guard.ts";
import { readEnsemble, type WrittenEnsemble } from "./read-ensemble.ts";

/** Each level tries every ensemble for every such dispatch above it, so the work grows as a power of this. */
const MOST_OPEN_DISPATCHES = 2;

/** A dispatch without targets compiles every ensemble, to see which it may run. This is shared by those compilers. */
interface DispatchProbe {
  /** How many such dispatches are above. */
  readonly level: number;
  /** The graphs that hold no such dispatch, and so are the same wherever they are reached from. */
  readonly graphs: Map<string, Graph>;
}

type Compiled = Pick<WrittenEnsemble, "defaultInput" | "maxCost" | "maxTokensTotal"> & { readonly graph: Graph };

// A registered symbol, as @orchestra/temporal reads it with its own copy of this package.
const WRITTEN_FORM = Symbol.for("@orchestra/project/written-form");

/** What the file says that these agents were compiled from, without its comments and layout. */
export const writtenFormOf = (agents: object): unknown => Reflect.get(agents, WRITTEN_FORM);

/** Compiles a file and those that it nests, each once. */
export class Compiler {
  readonly faults: Fault[] = [];
  readonly rowReferences: { readonly reference: string; readonly place: Fault }[] = [];
  readonly #models: ModelResolver;
  readonly #children = new Map<string, Graph | undefined>();
  #hasOpenDispatch = false;

  constructor(
    private readonly project: Project,
    private readonly index: EnsembleIndex,
    private readonly profile: string | undefined,
    private readonly probe: DispatchProbe = { level: 0, graphs: new Map() },
  ) {
    this.#models = new ModelResolver(project, this.faults);
  }

  async compile(entry: IndexedEnsemble, parents: readonly IndexedEnsemble[]): Promise<Compiled | undefined> {
    const { project, index, profile, faults } = this;
    const file = index.open(entry);
    const written = readEnsemble(project, file, faults);
    const { name, agents, defaultInput, maxCost, maxTokensTotal } = written;
    const child: LinkContext["child"] = async (reference, location) => {
      const found = index.findChild(reference, location.file.path);
      if (found) return this.#nest(found, location, [...parents, entry]);
      return location.error(`the ensemble "${reference}" does not exist`, suggest(reference, index.names()));
    };
    let reachable: Promise<DispatchTargets | undefined> | undefined;
    const everyChild: LinkContext["everyChild"] = (location) =>
      (reachable ??= this.#everyChild(location, [...parents, entry]));
    const works = new Map<string, Work>();
    const sibling: LinkContext["sibling"] = (agent) => works.get(agent);
    const context: LinkContext = { project, profile, faults, models: this.#models, child, everyChild, sibling };

    const definitions: AgentDefinition[] = [];
    let unlinked = 0;
    const fanOuts = new Set(agents.flatMap(({ wiring }) => (wiring.fanOut ? wiring.name : [])));
    for (const agent of agents) {
      const work = await agent.link?.(context);
      const guard = await guardOf(agent, fanOuts, faults);
      if (work) definitions.push({ ...agent.wiring, ...guard, work });
      else if (++unlinked >= MAX_FAULTS) break;
    }
    for (const definition of definitions) works.set(definition.name, definition.work);
    const conclusion = await conclusionOf(written, new YamlLocation(file, faults), faults);
    if (faults.some(isError)) return undefined;
    for (const [reference, place] of file.rowReferences) this.rowReferences.push({ reference, place });
    // The caps of the ensemble that is invoked are the run's, which a caller may replace.
    const hasCaps = parents.length > 0 && (maxCost ?? maxTokensTotal) !== undefined;
    const graph = {
      ...compileGraph(name, definitions, conclusion),
      ...(hasCaps && { caps: { maxCost, maxTokensTotal } }),
    };
    Object.defineProperty(graph.agents, WRITTEN_FORM, { value: file.value });
    return { graph, defaultInput, maxCost, maxTokensTotal };
  }

  /** All are compiled now, so that a plan and a cost cap know of every model before anything is spent. */
  async #everyChild(location: YamlLocation, parents: readonly IndexedEnsemble[]): Promise<DispatchTargets | undefined> {
    const { index, probe } = this;
    this.#hasOpenDispatch = true;
    if (probe.level >= MOST_OPEN_DISPATCHES) {
      return location.error(
        `more than ${MOST_OPEN_DISPATCHES} dispatches without targets nest here`,
        "list its targets",
      );
    }
    const references = index.all.flatMap((entry) => {
      const name = index.nameOf(entry);
      return [name, entry.stem, ...(entry.subfolder ? [`${entry.subfolder}/${name}`] : [])];
    });
    const [targets, refusals] = [new Map<string, Graph>(), new Map<string, string>()];
    const tried = new Map<string, Graph | string>();
    for (const reference of new Set(references)) {
      const entry = index.findChild(reference, location.file.path);
      if (!entry) continue;
      const result = tried.get(entry.path) ?? (await this.#try(entry, location, parents));
      tried.set(entry.path, result);
      if (typeof result === "string") refusals.set(reference, result);
      else targets.set(reference, result);
    }
    return { targets, refusals };
  }

  /** Gives the graph, or else its faults, which stay out of this compiler's own. */
  async #try(
    entry: IndexedEnsemble,
    location: YamlLocation,
    parents: readonly IndexedEnsemble[],
  ): Promise<Graph | string> {
    const { level, graphs } = this.probe;
    const other = new Compiler(this.project, this.index, this.profile, { level: level + 1, graphs });
    if (graphs.has(entry.path)) other.#children.set(entry.path, graphs.get(entry.path));
    const graph = await other.#nest(entry, location.into(other.faults), parents);
    if (graph && !other.#hasOpenDispatch) graphs.set(entry.path, graph);
    if (graph && entry.source === "library" && !(await isFree(graph))) {
      return "it is the library's, and may call a paid model. List it under targets to allow that.";
    }
    const errors = errorsIn(other.faults);
    return graph ?? errors.map((fault) => faultLine(fault, this.project.cwd)).join("\n");
  }

  async #nest(
    entry: IndexedEnsemble,
    location: YamlLocation,
    parents: readonly IndexedEnsemble[],
  ): Promise<Graph | undefined> {
    const { index } = this;
    const seenAt = parents.findIndex(({ path }) => path === entry.path);
    if (seenAt >= 0) {
      const cycle = [...parents.slice(seenAt), entry].map((each) => index.nameOf(each));
      return location.error(`cycle between ensembles: ${cycle.join(" -> ")}`, "remove one of these references");
    }
    if (!this.#children.has(entry.path)) this.#children.set(entry.path, (await this.compile(entry, parents))?.graph);

    const graph = this.#children.get(entry.path);
    const { maxDepth } = this.project.settings.limits;
    const depth = parents.length + (graph?.depth ?? 0);
    if (!graph || depth <= maxDepth) return graph;
    const remedy = "flatten them, or raise performance.execution.max_ensemble_depth in config.yaml";
    return location.error(`ensembles nest to a depth of ${depth} here, past the limit of ${maxDepth}`, remedy);
  }
}

/** A paid model is used only where the user named it, and a router's answer is not the user. */
async function isFree(graph: Graph): Promise<boolean> {
  const models = modelsIn(nestedEnsemble(graph));
  await Promise.all(models.map((model) => model.loadPrice?.()));
  return models.every((model) => model.price?.({ inputTokens: 1, outputTokens: 1 }) === 0);
}
