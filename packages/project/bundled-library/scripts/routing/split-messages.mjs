// One message for each paragraph or, if there are no blank lines, for each line.
import { defineScript } from "@orchestra/scripts/helper";

defineScript(({ input }) => {
  const text = input.trim();
  if (!text) throw new Error("There are no messages. Give one on each line, or put blank lines between them.");
  const paragraphs = text.split(/\n\s*\n/);
  return (paragraphs.length > 1 ? paragraphs : text.split("\n")).map((message) => message.trim());
});
