// Splits a document into parts that fit a model's context. No text is dropped.
import { defineScript } from "@orchestra/scripts/helper";
import { cut } from "./_pack.mjs";

defineScript(({ input, parameters: { max_bytes: limit = 8000 } }) => {
  if (!input.trim()) throw new Error("There is no document. Pipe one in, or give it with --input-file.");
  return cut(input, limit).filter((part) => part.trim());
});
