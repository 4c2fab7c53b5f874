import { ensemble, type ModelChoice, OrchestraError } from "@orchestra/core";
import { choicesIn, is, nestedEnsemble } from "@orchestra/core/internal";
import {
  COUNCIL_AGENT,
  type CouncilRequest,
  type LoadedEnsemble,
  loadCouncil,
  loadEnsemble,
  type Project,
} from "@orchestra/project";
import { checkCall, EnsembleIndex } from "@orchestra/project/internal";
import { readStart, suffixedName } from "@orchestra/store/internal";
import { modelChooser } from "../evaluation/model-chooser.ts";
import { findRun } from "../stored-runs/index.ts";
import { openCouncilRun } from "./open-council-run.ts";

/** Who answers in a chat. */
export interface ChatOptions extends Pick<CouncilRequest, "members" | "chairman"> {
  /** Runs every model agent of an ensemble on this profile. */
  readonly profile?: string;
  /** A run that the chat goes on from, or `true` for the latest. Its members or profile are the defaults. */
  readonly follows?: string | true;
}

const OPTIONS = is.objectWith<ChatOptions>({
  members: is.listOf(is.string),
  chairman: is.string,
  profile: is.string,
  follows: is.satisfying("a run's id, or true", (value) => value === true || typeof value === "string"),
});

/**
 * What `orchestra chat NAME` talks to: an ensemble of the user's, or else a council for the name `council`, a profile,
 * one of the library's ensembles or `provider:model`. It runs nothing.
 */
export async function loadChat(project: Project, name: string, options: ChatOptions = {}): Promise<LoadedEnsemble> {
  checkCall("loadChat", project, is.string(name, "the name"), OPTIONS(options, ""));
  const { follows, members, chairman = members?.[0] } = options;
  const found = new EnsembleIndex(project).find(name);
  const isOwn = found !== undefined && found.source !== "library";
  const earlierOf = (own: string): string | undefined =>
    follows && findRun(project, follows === true ? own : follows).folder;
  if (name === COUNCIL_AGENT && (members || !(isOwn || options.profile))) {
    const earlier = earlierOf(COUNCIL_AGENT);
    if (earlier) return (await openCouncilRun(project, earlier, { members, chairman: options.chairman })).ensemble;
    return loadCouncil(project, { members, chairman, output: "text" });
  }
  if (chairman !== undefined)
    throw new OrchestraError("invalid_input", "Members and a chairman are for: orchestra chat council");
  if (!isOwn && (project.profiles.has(name) || name.includes(":"))) {
    return oneModel(suffixedName(name, ".chat"), [modelChooser(project, [])(name)]);
  }
  const loaded = await loadEnsemble(project, name, { profile: options.profile });
  const earlier = options.profile === undefined && earlierOf(loaded.name);
  const source = earlier ? readStart(earlier).source : undefined;
  return source?.type === "file" && source.profile ? loadEnsemble(project, name, { profile: source.profile }) : loaded;
}

/**
 * An ensemble of one call to the cheapest of another's models, without its prompts, for a small task such as a chat's
 * title. It is `undefined` if that has no model.
 */
export async function cheapestCallOf(loaded: LoadedEnsemble): Promise<LoadedEnsemble | undefined> {
  const { name, graph } = loaded;
  const choices = new Map(
    choicesIn(nestedEnsemble(graph)).map(({ model, profile }) => [profile ?? model, { model, profile }]),
  );
  await Promise.all([...choices.values()].map(({ model }) => model.loadPrice?.()));
  const costOf = ({ model }: ModelChoice): number =>
    model.price?.({ inputTokens: 500, outputTokens: 50 }) ?? Number.MAX_VALUE;
  // The next cheapest stands in if that one is down or has no key.
  const [first, second] = [...choices.values()].sort((a, b) => costOf(a) - costOf(b));
  return first && oneModel(suffixedName(name, ".task"), second ? [first, second] : [first]);
}

const oneModel = (name: string, [choice, ...fallback]: readonly [ModelChoice, ...ModelChoice[]]): LoadedEnsemble =>
  ensemble(name).agent("answer", { ...choice, fallback }) as unknown as LoadedEnsemble;
