// Each message under its kind, with what its route made of it. A route has the name of its kind.
import { defineScript } from "@orchestra/scripts/helper";

defineScript(({ dependencies }) =>
  Object.entries(dependencies.sort.response)
    .filter(([, messages]) => messages.length > 0)
    .flatMap(([kind, messages]) => [
      `## ${kind}`,
      ...messages.flatMap((message, index) => [
        message.replaceAll(/^/gm, "> "),
        dependencies[kind]?.response?.[index] ?? "This one was not handled, and needs a person.",
      ]),
    ])
    .join("\n\n"),
);
