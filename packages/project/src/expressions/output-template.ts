import { type EndedRun, escapeMarkdown, hasValue, type Outcome } from "@orchestra/core";
import type { Wiring } from "@orchestra/core/internal";
import { asText } from "@orchestra/core/report";
import type { YamlLocation } from "../yaml/location.ts";
import type { Phrase } from "../yaml/yaml-file.ts";
import { follow, itemsOf } from "./paths.ts";
import { keysAfter, nameAtStart, type Read } from "./references.ts";
import { runScope } from "./run-scope.ts";
import { absent, PLACEHOLDER } from "./template.ts";

/** Inside `${each}`, `piece` is what the fan-out's instance was given, and `isWhole` says that the item has no gap. */
interface Place {
  readonly run: EndedRun;
  readonly item?: unknown;
  readonly piece?: unknown;
  readonly isWhole?: boolean;
}

type Fill = (place: Place) => string;

/** An `${each}` whose `${end}` is still to come. */
interface Block {
  readonly opening: Phrase;
  readonly hasPiece: boolean;
  readonly body: Fill[];
  /** Present from its `${else}` on. */
  otherwise?: Fill[];
}

const BLOCK_ALONE_ON_LINE = /^[ \t]*(\$\{\s*(?:each\s[^{}\n]*|else|end)\s*\})[ \t]*(?:\r?\n|$)/gm;

const fillAll = (fills: readonly Fill[], place: Place): string => fills.map((fill) => fill(place)).join("");

/** Compiles an ensemble's `output`: a prompt's placeholders, and `${each ARRAY}`, `${else}` and `${end}`. */
export function compileOutput(
  template: string,
  wirings: readonly Wiring[],
  location: YamlLocation,
  escaping: "markdown" | undefined,
): (run: EndedRun) => string {
  const agents = wirings.map(({ name }) => name);
  const scope = runScope("output", agents, location, { absent });
  const top: Fill[] = [];
  const open: Block[] = [];
  const seen = new Map<string, number>();
  const add = (fill: Fill): void => void (open.at(-1)?.otherwise ?? open.at(-1)?.body ?? top).push(fill);
  /** The innermost block that is listing, and not in its `${else}`. */
  const listing = (): Block | undefined => open.findLast(({ otherwise }) => !otherwise);

  function reader(reference: string, phrase: Phrase): Read<Place> {
    const usage = `The output uses \${${reference}}`;
    const [itemKeys, pieceKeys] = [keysAfter("item", reference), keysAfter("piece", reference)];
    if (itemKeys && listing()) return ({ item }) => follow(item, itemKeys, usage);
    if (pieceKeys && listing()?.hasPiece) return ({ piece }) => follow(piece, pieceKeys, usage);
    const read = scope(reference);
    if (typeof read === "function") return ({ run }) => read(run);
    const remedy = pieceKeys ? `use it inside \${each AGENT.*}, where AGENT is a fan-out` : read.remedy;
    location.error(read.message, remedy, phrase);
    return () => undefined;
  }

  function openBlock(reference: string, opening: Phrase): void {
    const read = reader(reference, opening);
    const isOwn = listing() && nameAtStart(reference, ["item", "piece"]);
    const agent = isOwn ? undefined : nameAtStart(reference, agents);
    const keys = keysAfter(agent ?? "", reference) ?? [];
    const ofInstances = wirings.some(({ name, fanOut }) => fanOut && name === agent) && (keys[0] ?? "*") === "*";
    const block: Block = { opening, hasPiece: ofInstances || listing()?.hasPiece === true, body: [] };
    const usage = `The output uses \${each ${reference}}`;
    add((place) => {
      const outcome = agent === undefined ? undefined : place.run.agents[agent];
      const isWhole = outcome ? outcome.status === "success" || outcome.bypassed : place.isWhole !== false;
      const entries =
        outcome && !hasValue(outcome)
          ? []
          : ofInstances && outcome?.instances
            ? instanceEntries(outcome, keys, usage)
            : itemsOf(read(place), usage).map((item) => ({ item }));
      if (entries.length > 0)
        return entries.map((entry) => fillAll(block.body, { ...place, isWhole, ...entry })).join("");
      // "No findings" must not stand where some may be missing.
      return isWhole ? fillAll(block.otherwise ?? [], place) : "";
    });
    open.push(block);
  }

  for (const [index, text] of template.replaceAll(BLOCK_ALONE_ON_LINE, "$1").split(PLACEHOLDER).entries()) {
    if (index % 2 === 0 || text === "$${") {
      if (text.includes("${") && index % 2 === 0) {
        location.error(`a \${ in the output is never closed`, `add }, or write $\${ for a plain \${`);
      }
      add(() => (index % 2 === 0 ? text : "${"));
      continue;
    }
    const phrase = { text, occurrence: seen.get(text) ?? 0 };
    seen.set(text, phrase.occurrence + 1);
    const inside = text.slice(2, -1).trim();
    const block = open.at(-1);
    if (/^each\s/.test(inside)) openBlock(inside.slice(4).trim(), phrase);
    else if (inside === "end" && block) open.pop();
    else if (inside === "else" && block && !block.otherwise) block.otherwise = [];
    else if (inside === "end" || inside === "else") {
      location.error(`${text} belongs to no \${each}`, `write \${each ARRAY} before it, or remove it`, phrase);
    } else {
      const read = reader(inside, phrase);
      add((place) => (escaping ? escapeMarkdown(asText(read(place))) : asText(read(place))));
    }
  }
  for (const { opening } of open)
    location.error(`${opening.text} has no end`, `add \${end} after what it repeats`, opening);
  return (run) => fillAll(top, { run });
}

/** What the keys lead to in each instance that has an answer, beside that instance's piece. */
function instanceEntries(
  { instances = [], items = [] }: Outcome,
  keys: readonly string[],
  usage: string,
): Partial<Place>[] {
  return instances.flatMap((instance, at) => {
    if (!hasValue(instance)) return [];
    const found = follow([instance.value], keys, usage) as unknown[];
    return found.map((item) => ({ item, piece: items[at], isWhole: instance.status === "success" }));
  });
}
