import { ASK } from "./ask.ts";
import { CASCADE } from "./cascade.ts";
import { COUNCIL } from "./council.ts";
import { DISPATCH } from "./dispatch.ts";
import type { AgentKind } from "./kind.ts";
import { LOOP } from "./loop.ts";
import { MODEL } from "./model.ts";
import { NESTED } from "./nested.ts";
import { SCRIPT } from "./script.ts";
import { SPLIT } from "./split.ts";
import { VOTE } from "./vote.ts";

/** In the order in which they claim an agent. */
export const KINDS: readonly AgentKind[] = [SCRIPT, NESTED, COUNCIL, CASCADE, VOTE, LOOP, DISPATCH, ASK, SPLIT, MODEL];
