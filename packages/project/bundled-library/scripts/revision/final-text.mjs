// The last draft, which says so if the critic never approved it.
import { defineScript } from "@orchestra/scripts/helper";

defineScript(({ dependencies: { refine } }) => {
  const { output, iterations, terminated } = refine.response;
  if (terminated === "until") return output.text;
  return `${output.text}\n\n(Not approved after ${iterations} rounds. The last critique: ${output.change})`;
});
