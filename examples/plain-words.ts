// Has a model write a text, and rewrite it if it uses a banned word. It adds two kinds of agent and a layer.
//   npx tsx examples/plain-words.ts "Announce our new kettle in two sentences."
import { stripVTControlCharacters } from "node:util";
import { ensemble, hasValue } from "@orchestra/core";
import {
  type Composite,
  contextOf,
  type Layer,
  type Leaf,
  modelAgent,
  runSubtask,
  staged,
} from "@orchestra/core/extend";
import { model } from "./model.ts";
import { showProgress } from "./progress.ts";

/** A leaf does one piece of work. This one lists the banned words in its dependency `draft`. */
function findWords(banned: readonly string[]): Leaf<string[]> {
  return {
    kind: "find-words",
    identity: { settings: () => banned },
    run: (task, context) =>
      context.call({}, () => {
        const draft = String(contextOf(task).dependencies.draft).toLowerCase();
        return { status: "success", value: banned.filter((word) => draft.includes(word)) };
      }),
  };
}

/** A composite decides what to run next from the results so far. */
function writeWithout(banned: readonly string[]): Composite {
  const rewriter = modelAgent({
    model,
    maxTokens: 300,
    prompt: ({ dependencies }) => `${dependencies.draft}\n\nRewrite this without the words: ${dependencies.check}.`,
  });
  const draft = { name: "draft", work: modelAgent({ model, maxTokens: 300 }), dependsOn: [] };
  const check = { name: "check", work: findWords(banned), dependsOn: ["draft"] };
  const rewrite = { name: "rewrite", work: rewriter, dependsOn: ["draft", "check"], optional: true };

  return staged({ kind: "write-without", parts: [draft, check, rewrite] }, function* (task) {
    const drafted = yield* runSubtask(draft);
    if (!hasValue(drafted)) return drafted;
    const dependencies = new Map([["draft", drafted]]);
    const found = yield* runSubtask({ ...check, input: { ...task, dependencies } });
    if (!hasValue(found)) return found;
    if ((found.value as string[]).length === 0) return drafted;
    return yield* runSubtask({
      ...rewrite,
      input: { ...task, dependencies: new Map(dependencies).set("check", found) },
    });
  });
}

/** A layer wraps every model call. This one keeps email addresses from the vendor. */
const hideAddresses: Layer = (request, next) => {
  const hide = (text: string): string => text.replaceAll(/[\w.+-]{1,64}@[\w-]+(\.[\w-]+)+/g, "[address]");
  const messages = request.messages.map((message) => ({
    ...message,
    parts: message.parts.map((part) => ("text" in part ? { ...part, text: hide(part.text) } : part)),
  }));
  return next({ ...request, messages });
};

const [brief = "Announce our new kettle in two sentences."] = process.argv.slice(2);
const run = ensemble("plain-words")
  .use("text", writeWithout(["revolutionary", "seamless", "thrilled"]))
  .run(brief, { layers: [hideAddresses], maxCost: 1 });
showProgress(run);
console.log(stripVTControlCharacters(String((await run.result).outputs.text)));
