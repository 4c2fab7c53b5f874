// Gives the notes as they are if they fit one prompt, and otherwise in batches to be condensed first.
import { defineScript } from "@orchestra/scripts/helper";
import { pack } from "./_pack.mjs";

defineScript(({ dependencies: { notes }, parameters: { max_bytes: limit = 16000 } }) => {
  const batches = pack(
    notes.response.flatMap((note) => (note === null ? [] : `${note}\n\n`)),
    limit,
  );
  const unread = notes.response.flatMap((note, index) => (note === null ? index + 1 : []));
  return { ready: batches.length === 1 ? batches : [], batches: batches.length === 1 ? [] : batches, unread };
});
