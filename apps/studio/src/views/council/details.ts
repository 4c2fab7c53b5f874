import type { InSnakeCase } from "@orchestra/core/report";
import type { CouncilResult } from "@orchestra/council";

/** What a council's outcome holds beside its value. */
export type CouncilDetails = InSnakeCase<Omit<CouncilResult, "finalResult">>;

export const letterOf = (label: string): string => label.replace("Assessment ", "");
