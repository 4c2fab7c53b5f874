import { is } from "@orchestra/core/internal";
import type { Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";
import type { AnswerStoreOptions, AnswersReport, FileAnswerStore, PruneOptions, Pruning } from "@orchestra/store";
import * as store from "@orchestra/store/internal";

const PRUNING = is.objectWith<PruneOptions>({
  olderThanDays: is.satisfying("a number, 0 or more", (value) => typeof value === "number" && value >= 0),
  model: is.string,
  all: is.boolean,
  dryRun: is.boolean,
});

/**
 * The project's answer store, for a run's `answerStore`. Nothing is opened or made until it is used. Runs that are
 * given the same object also share their calls in flight.
 */
export function answerStoreOf(project: Project, options: AnswerStoreOptions = {}): FileAnswerStore {
  checkCall("answerStoreOf", project, store.ANSWER_STORE_OPTIONS(options, ""));
  return store.projectAnswerStore(project, options);
}

/** What the project's answer store holds, by model. */
export function answersReport(project: Project): AnswersReport {
  checkCall("answersReport", project);
  return store.answersReport(store.answerStorePath(project));
}

/** Removes answers from the project's store, and gives their space back. Runs may be using it meanwhile. */
export function pruneAnswers(project: Project, options: PruneOptions): Pruning {
  checkCall("pruneAnswers", project, PRUNING(options, ""));
  return store.pruneAnswers(store.answerStorePath(project), options ?? {});
}
