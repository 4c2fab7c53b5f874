import { OrchestraError, type OutputSchema } from "@orchestra/core";
import { type Leaf, type ModelSettings, modelAgent, type PlannedPart, type Subtask } from "@orchestra/core/extend";
import { plannedAs } from "@orchestra/core/internal";
import { type Member, memberResolver, type ResolvedMember } from "../members/member.ts";
import { formatModelName } from "../members/model-names.ts";
import { MAX_KEMENY_MEMBERS } from "../ranking/kemeny.ts";
import { JSON_SYSTEM, REVIEWER_SYSTEM } from "./prompts.ts";
import type { Role } from "./result.ts";
import type { CouncilSettings, Output } from "./settings.ts";
import { schemaOf } from "./shape.ts";

/** What a plan allows for the words around the question, the answers and the reviews. */
const PROMPT_OVERHEAD_BYTES = 2000;
const USUAL_OVERHEAD_TOKENS = 120;

export interface Participant extends ResolvedMember {
  readonly role: Role;
  /** Names its tasks. It follows the model and not the position, so a resumed run knows a member that has moved. */
  readonly key: string;
}

export type TaskKind = "answer" | "review" | "ballot" | "synthesis";

/** The name that results give a member. It is read late, as the embedded model learns its id when it loads. */
export const nameOf = ({ name, model }: ResolvedMember): string => name ?? formatModelName(model);

/** A council's models, and the tasks that ask them. */
export class Council {
  readonly members: readonly Participant[];
  /** The chairman, then any deputy. */
  readonly chairs: readonly [Participant, ...Participant[]];
  readonly system: string | undefined;
  /** Answers are objects that no schema describes. */
  readonly isFreeForm: boolean;
  readonly #output: OutputSchema | undefined;

  constructor(readonly settings: CouncilSettings<Output>) {
    check(settings);
    const { members, chairman = members[0] as Member, deputy, output = "json" } = settings;
    const resolve = memberResolver(settings);
    const taken = new Map<string, number>();
    this.members = members.map(resolve).map((member) => {
      const short = (member.profile ?? member.model.id).replace(/^.*\//, "").replaceAll(/[[\]#\p{Cc}]/gu, "_");
      const count = (taken.get(short) ?? 0) + 1;
      taken.set(short, count);
      return { ...member, role: "member", key: count > 1 ? `${short}#${count}` : short };
    });
    const chair = (member: Member, role: Role): Participant => ({ ...resolve(member), role, key: role });
    this.chairs = [chair(chairman, "chairman"), ...(deputy === undefined ? [] : [chair(deputy, "deputy")])];
    this.isFreeForm = output === "json";
    this.system =
      typeof settings.system === "string" && settings.system.trim()
        ? settings.system
        : this.isFreeForm
          ? JSON_SYSTEM
          : undefined;
    this.#output = schemaOf(output);
  }

  /** `shape` replaces the council's output schema. */
  task(kind: TaskKind, participant: Participant, message: string, shape?: OutputSchema): Subtask {
    return { name: taskName(kind, participant), work: this.#work(kind, participant, () => message, shape) };
  }

  /** Every call that the council can make. */
  parts(): PlannedPart[] {
    const { members, chairs, settings } = this;
    const part = (kind: TaskKind, participant: Participant, dependsOn: string[], optional: boolean): PlannedPart => {
      const work = this.#work(kind, participant, settings.prompt);
      return { name: taskName(kind, participant), work, dependsOn, optional };
    };
    const reviewers = members.length > 1 ? members : [];
    const answers = members.map((member) => taskName("answer", member));
    const reviews = reviewers.map((member) => taskName("review", member));
    return [
      ...members.map((member) => part("answer", member, [], false)),
      ...reviewers.map((member) => part("review", member, answers, false)),
      ...reviewers.map((member) => part("ballot", member, [...answers, taskName("review", member)], true)),
      ...chairs.map((chair) => part("synthesis", chair, [...answers, ...reviews], chair.role === "deputy")),
    ];
  }

  #work(kind: TaskKind, participant: Participant, prompt: ModelSettings["prompt"], shape = this.#output): Leaf {
    const { maxTokens, temperature, timeoutMs, reviewSystem = REVIEWER_SYSTEM } = this.settings;
    const isReview = kind === "review" || kind === "ballot";
    const system = isReview ? reviewSystem : this.system;
    const asked = modelAgent({
      model: participant.model,
      profile: participant.profile,
      fallback: participant.fallback?.map((entry) => ("stream" in entry ? entry : { ...entry, system })),
      maxTokens: participant.maxTokens ?? maxTokens,
      temperature: participant.temperature ?? temperature,
      timeoutMs: participant.timeoutMs ?? timeoutMs,
      system,
      prompt,
      output: isReview ? undefined : shape,
    });
    const quoted = isReview ? Buffer.byteLength(this.system ?? "") : 0;
    const likely = kind === "answer" ? 0 : USUAL_OVERHEAD_TOKENS + quoted / 4;
    return plannedAs(asked, { overhead: { likely, most: () => PROMPT_OVERHEAD_BYTES + quoted } });
  }
}

export const taskName = (kind: TaskKind, { key }: Participant): string =>
  kind === "synthesis" ? key : `${kind}-${key}`;

function check({ members, aggregation }: CouncilSettings<Output>): void {
  if (members.length === 0) throw new OrchestraError("invalid_configuration", "A council needs at least one member.");
  if (aggregation === "kemeny" && members.length > MAX_KEMENY_MEMBERS) {
    const message = `Kemeny aggregation takes at most ${MAX_KEMENY_MEMBERS} members. Use the average rank.`;
    throw new OrchestraError("invalid_configuration", message);
  }
}
