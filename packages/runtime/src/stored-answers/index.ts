import type { Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";
import type { AnswerStoreOptions, FileAnswerStore } from "@orchestra/store";
import { ANSWER_STORE_OPTIONS, projectAnswerStore } from "@orchestra/store/internal";

/**
 * The project's answer store, for a run's `answerStore`. Nothing is opened or made until it is used. Runs that are
 * given the same object also share their calls in flight.
 */
export function answerStoreOf(project: Project, options: AnswerStoreOptions = {}): FileAnswerStore {
  checkCall("answerStoreOf", project, ANSWER_STORE_OPTIONS(options, ""));
  return projectAnswerStore(project, options);
}
