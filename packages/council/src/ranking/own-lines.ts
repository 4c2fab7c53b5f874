import { extractJson } from "@orchestra/core";

/** The line that stands for the start of a code block. */
export const FENCE = "~~~";

const MEDALS = ["🥇", "🥈", "🥉"];

/** The lines of a reply without their markup, and without reasoning, struck-out words, block quotations and blank lines. */
export function ownLines(text: string): string[] {
  const reply = text
    .replaceAll(/[<[](think|thinking|thought|reasoning)[>\]].*?(?:[<[]\/\1[>\]]|$)/gis, "")
    .replaceAll(/~~[^~]+~~/g, "")
    // Some chat templates put the opening tag in the prompt.
    .replace(/^.*<\/think(?:ing)?>/is, "");
  return (jsonAsText(reply) ?? reply)
    .normalize("NFKC")
    .replaceAll(/[🥇🥈🥉](?: ?\d\.)?/gu, (medal) => `${MEDALS.indexOf(medal.slice(0, 2)) + 1}. `)
    .replaceAll(/^([ \t]*)\* /gm, "$1- ")
    .replaceAll(/```\w*(.*?)(?:```|$)/gs, `\n${FENCE}\n$1\n`)
    .replaceAll(/<li>|<br ?\/?>/g, "\n")
    .replaceAll(/<\/?[a-z]+\d?>|[*`#"“”\p{Cf}\p{M}]/gu, "")
    .split(/\r\n?|\n/)
    .map((line) =>
      line
        .replaceAll(/(?<=\p{L})_(?=\p{L})/gu, " ")
        .replaceAll("_", "")
        .trimEnd(),
    )
    .filter((line) => line === FENCE || (/[\p{L}\d]/u.test(line) && !/^\s*>/.test(line)));
}

/** A reply that is JSON, written out as the texts and the lists that it holds. */
function jsonAsText(reply: string): string | undefined {
  const json = /^\s*(?:```\w*\s*)?\{/.test(reply) ? extractJson(reply) : undefined;
  if (!json || !/\}\s*(?:```\s*)?$/.test(reply)) return undefined;
  return Object.entries(json)
    .flatMap(([key, value]) => {
      if (/^(?:final.?)?rank(?:ing|ed)?s?$/i.test(key)) return ["FINAL RANKING:", ...itemsOf(value)];
      return typeof value === "string" ? value : [];
    })
    .join("\n");
}

/** `String` throws on an object with a field named `toString`. */
function written(value: unknown): string {
  if (Array.isArray(value)) return value.map(written).join();
  return typeof value === "object" && value !== null ? "unreadable" : String(value);
}

function itemsOf(ranking: unknown): string[] {
  if (typeof ranking !== "object" || ranking === null) return [String(ranking)];
  if (!Array.isArray(ranking)) return Object.entries(ranking).map((pair) => pair.map(written).join(": "));
  return ranking.map((item: unknown) => {
    if (typeof item !== "object" || item === null || Array.isArray(item)) return `- ${written(item)}`;
    const field = (name: RegExp): unknown => Object.entries(item).find(([key]) => name.test(key))?.[1];
    const score = field(/score/i);
    const place = field(/^(?:rank|place|position)$/i) ?? (score === undefined ? "" : `score ${written(score)}`);
    return `- ${written(field(/^(?:label|assessment|response|name|id)$/i))}: ${written(place)}`;
  });
}
