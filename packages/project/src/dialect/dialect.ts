import type { Fault } from "@orchestra/core";
import type { Composite, Leaf, Work } from "@orchestra/core/extend";
import type { Graph } from "@orchestra/core/internal";
import type { ScriptSource } from "@orchestra/scripts";
import type { ScriptProtocol } from "@orchestra/scripts/internal";
import type { DocumentOptions, ParseOptions, SchemaOptions } from "yaml";

/** What scripts read on standard input, and the shape of responses. It is the value of `protocol:`. */
export type Protocol = "orchestra" | "llm-orc";

/** The work of another agent in the same ensemble. */
export type Sibling = (name: string) => Work | undefined;

export interface ScriptPlacement {
  /** What `script:` says. */
  readonly written: string;
  readonly parameters?: Readonly<Record<string, unknown>>;
  readonly fanOut: boolean;
  readonly sibling: Sibling;
}

/** The conventions that a folder's files follow. */
export interface Dialect {
  readonly name: Protocol;
  readonly projectFolder: string;
  readonly yaml: ParseOptions & DocumentOptions & SchemaOptions;
  /** Whether to tolerate what these files have always got away with, such as a check on an agent that is not there. */
  readonly isLenient: boolean;
  modelWarning?(model: string, provider: string): string | undefined;
  /** Each of these gives the work with its responses in this dialect's shape. */
  agent(work: Work): Work;
  nested(work: Composite, graph: Graph): Work;
  primitive(leaf: Leaf, placement: ScriptPlacement): Leaf;
  script(source: ScriptSource, placement: ScriptPlacement, leafOf: (protocol: ScriptProtocol) => Leaf): Leaf;
}

/** `config` is `config.yaml` with `profiles/`, and `ensembles` is `ensembles/` with `scripts/`. */
export type Mask = "config" | "ensembles";

/** A tool that Orchestra replaces. Its global files are read as lower layers, and never changed. */
export interface LegacyTool extends Dialect {
  globalFolders(configHome: string, home: string): string[];
  councilFiles(home: string): string[];
  readonly library: { readonly url: string; readonly checkout: string; readonly variablePrefix: string };
  /** A file among a project's primitives, which says that they keep this tool's protocol. */
  readonly protocolMarker: string;
  /** The profiles that its files take for granted. */
  readonly profiles: Readonly<Record<string, object>>;
  /** Keys that its files carry to no effect, by place: `ensemble_file`, a kind's key, or a map of `config.yaml`. */
  readonly inertKeys: Readonly<Record<string, readonly string[]>>;
  /** The parts of its global folders that a reset has hidden. The file is in Orchestra's own global folder. */
  readonly masks: {
    readonly file: string;
    read(global: { folder: string; dialect: Dialect }, faults: Fault[]): Mask[];
    text(masks: readonly Mask[]): string;
  };
  /** The store in one of its global folders, if any. A sign-in has no key. */
  readCredentials(folder: string): { path: string; keys: [string, string | undefined][]; error?: string } | undefined;
}
