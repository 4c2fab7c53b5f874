// Gives a list of messages for each kind, which a route then picks with input_key.
import { defineScript } from "@orchestra/scripts/helper";

defineScript(({ dependencies: { split, classify }, parameters: { kinds } }) => {
  if (classify.status === "failed") throw new Error("No message could be classified.");
  const kindOf = (index) =>
    kinds.includes(classify.response[index]?.kind) ? classify.response[index].kind : "unsorted";
  return Object.fromEntries(
    [...kinds, "unsorted"].map((kind) => [kind, split.response.filter((_, index) => kindOf(index) === kind)]),
  );
});
