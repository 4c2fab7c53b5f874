import { councilWork, MAX_KEMENY_MEMBERS, type ResolvedMember } from "@orchestra/council/internal";
import * as z from "zod";
import { compilePrompt } from "../expressions/template.ts";
import { memberNamed } from "../profiles/council-members.ts";
import { TUNING } from "../profiles/profile.ts";
import { compileOutputSchema } from "../yaml/json-schema.ts";
import { memberName } from "../yaml/mentions.ts";
import { flag, listOf, map, name, oneOf, text, wholeNumber } from "../yaml/values.ts";
import { type AgentEntry, type AgentKind, COMMON } from "./kind.ts";

const SCHEMA = z.object({
  ...COMMON,
  council: z.object({
    members: z.array(memberName, "write a list of profiles or models, such as [local, local]"),
    chairman: memberName,
    deputy: memberName,
    quorum: wholeNumber(1),
    aggregation: oneOf("average", "kemeny"),
    discard_self_votes: flag,
    stop_on_agreement: z.union([flag, listOf(name)], "write true, or the keys that must be equal, such as [verdict]"),
    review_system_prompt: text,
  }),
  system_prompt: text,
  prompt: text,
  temperature: TUNING.temperature,
  reasoning: TUNING.reasoning,
  max_tokens: TUNING.max_tokens,
  output_format: oneOf("json", "text", "markdown"),
  output_schema: map,
});

export const COUNCIL: AgentKind<typeof SCHEMA> = {
  key: "council",
  schema: SCHEMA,
  read(entry) {
    const { wiring, fields, location } = entry;
    const prompt = compilePrompt(fields.prompt, wiring.dependsOn, location);
    if (!fields.council || !isValid(entry)) return undefined;
    const { members = [], chairman, deputy, ...rules } = fields.council;

    return async (context) => {
      const { temperature, reasoning, max_tokens, timeout_seconds } = fields;
      const { output_schema: schema, output_format: format = "json" } = fields;
      const tuning = { temperature, reasoning, max_tokens, timeout_seconds };
      const resolve = (written: string, ...keys: (string | number)[]): ResolvedMember | undefined =>
        memberNamed(context, context.profile ?? written, tuning, location.at("council", ...keys));
      const resolved = members.flatMap((member, index) => resolve(member, "members", index) ?? []);
      const chairs = {
        chairman: chairman && resolve(chairman, "chairman"),
        deputy: deputy && resolve(deputy, "deputy"),
      };
      const output = schema && (await compileOutputSchema(schema, location.at("output_schema")));
      if (resolved.length < members.length) return undefined;
      return councilWork({
        members: resolved,
        ...chairs,
        system: fields.system_prompt,
        prompt,
        output: output ?? (format === "json" ? format : "text"),
        maxTokens: context.project.settings.defaultMaxTokens,
        quorum: rules.quorum,
        aggregation: rules.aggregation,
        discardSelfVotes: rules.discard_self_votes,
        stopOnAgreement: rules.stop_on_agreement,
        reviewSystem: rules.review_system_prompt,
      });
    };
  },
};

function isValid({ wiring, fields, location }: AgentEntry<typeof SCHEMA>): boolean {
  const { members = [], quorum = 1, aggregation } = fields.council ?? {};
  const subject = `the council "${wiring.name}"`;
  if (members.length === 0) {
    location.at("council").error(`${subject} has no members`, "add members: [PROFILE, vendor/model, ...]", "key");
  } else if (quorum > members.length) {
    const message = `${subject} has ${members.length} members, too few for its quorum`;
    location.at("council", "quorum").error(message, "lower it, or add members");
  } else if (aggregation === "kemeny" && members.length > MAX_KEMENY_MEMBERS) {
    location.at("council", "aggregation").error(`kemeny takes at most ${MAX_KEMENY_MEMBERS} members`, "write average");
  } else {
    return true;
  }
  return false;
}
