// A draft together with its critique, since the next round needs both.
import { defineScript } from "@orchestra/scripts/helper";

defineScript(({ dependencies: { writer, critic } }) => {
  if (critic.status === "failed") throw new Error("The critic gave no verdict on the draft.");
  return { text: writer.response, ...critic.response };
});
