// For Temporal's workflow, whose bundle should hold no more of core than this. Nothing here is promised to users.

export { allot, type Cap, type CapState, type Demand, worstCaseOf } from "../budget/allot.ts";
