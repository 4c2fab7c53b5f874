import { OrchestraError } from "@orchestra/core";
import type { SearchGoal } from "@orchestra/eval/internal";
import type { TuningRequest } from "./request.ts";

const TOLERANCE = 0.01;
const AGREEMENT = 0.95;

const refuse = (message: string): OrchestraError => new OrchestraError("invalid_configuration", message);

/** Whether the request is for agreement, whatever the cases hold. It throws if it is for accuracy too. */
export function asksForAgreement({ reference, agreement, tolerance, maximize }: TuningRequest): boolean {
  if (tolerance !== undefined && maximize) throw refuse("Give --tolerance or --maximize, but not both.");
  const asks = (reference ?? agreement) !== undefined;
  if (!asks || (tolerance ?? maximize) === undefined) return asks;
  throw refuse("--reference and --agreement ask for agreement, --tolerance and --maximize for accuracy. Choose one.");
}

/** `reference` is the name of the model to agree with, if there are no expected answers. */
export function goalOf(request: TuningRequest, reference: string | undefined): SearchGoal {
  const { tolerance, maximize, agreement = AGREEMENT } = request;
  if (reference === undefined)
    return maximize ? { kind: "accuracy" } : { kind: "cheapest", tolerance: tolerance ?? TOLERANCE };
  if ((tolerance ?? maximize) === undefined) return { kind: "agreement", reference, agreement };
  const flag = maximize ? "--maximize" : "--tolerance";
  throw refuse(`${flag} is about accuracy, and the cases have no expected answers. Add them, or use --agreement.`);
}
