// The notes for the last prompt, with what is missing from them.
import { defineScript } from "@orchestra/scripts/helper";

defineScript(({ dependencies: { batch, condensed } }) => {
  if (condensed.status === "failed") throw new Error("None of the notes could be condensed.");
  const { ready, unread } = batch.response;
  const notes = [...ready, ...condensed.response].map((note) => note ?? "(The notes on this stretch are missing.)");
  const gap = unread.length > 0 ? [`(These parts of the document could not be read: ${unread.join(", ")}.)`] : [];
  return { text: [...notes, ...gap].join("\n\n").trim() };
});
