// Keeps the pieces of a split that are worth a review, and names the generated and binary files that it passes over.
import { defineScript } from "@orchestra/scripts/helper";

const GENERATED = /(^|\/)(package-lock\.json|pnpm-lock\.yaml|go\.sum)$|\.(lock|map|min\.js|min\.css)$/;
// Only straight after a file's header, as a commit's message may hold these words too.
const BINARY = /(^|\n)diff --git .*\r?\n([a-z].*\r?\n)*(Binary files |GIT binary patch)/;
const GIT_HEADER = /^(diff --git |index |[a-z ]+ mode |similarity index |(rename|copy) (from|to) |\s*$)/;

/** It is all that a diff says of a file that was only moved, or given another mode. */
const isOnlyHeader = (text) => text.split("\n").every((line) => GIT_HEADER.test(line));

defineScript(({ dependencies: { files } }) => {
  const pieces = files.response.map(({ file = "input", text }) => ({ file, text }));
  const passedOver = new Set(
    pieces.filter(({ file, text }) => GENERATED.test(file) || BINARY.test(text)).map(({ file }) => file),
  );
  return {
    pieces: pieces.filter(({ file, text }) => !passedOver.has(file) && !isOnlyHeader(text)),
    passed_over: [...passedOver],
  };
});
