export { FaultsError, faultLine, formatFault, shownPath } from "./node/faults.ts";
export { fileJournal } from "./node/file-journal.ts";
export type { SizeLimit } from "./node/text-file.ts";
