import { isRecord } from "@orchestra/core/internal";
import * as z from "zod";
import { name, text } from "./values.ts";

/** Something outside its own file that a value names. A `member` is a profile, or else a model. */
export interface Mention {
  readonly type: "profile" | "member" | "ensemble" | "script" | "gate";
  readonly name: string;
}

const MARKS = z.registry<{ type: Mention["type"] } | { shape: unknown }>();

// A schema that uses these needs nothing more for copying from the library to follow what it names.
export const profileName = name.clone().register(MARKS, { type: "profile" });
export const memberName = name.clone().register(MARKS, { type: "member" });
export const ensembleName = name.clone().register(MARKS, { type: "ensemble" });
export const gateName = text.regex(/\S/, "write a file's name").register(MARKS, { type: "gate" });
export const scriptName = text
  .regex(/\S/, "write a file's name or a shell command")
  .register(MARKS, { type: "script" });

/** For a value that passes as `schema` at first, and that a later step reads with `shape`. */
export function readLaterAs<Schema extends z.ZodType>(shape: z.ZodType, schema: Schema): Schema {
  MARKS.add(schema, { shape });
  return schema;
}

/** What a value names, found without checking it, so that a fault hides nothing. */
export function mentionsIn(schema: unknown, value: unknown): Mention[] {
  const mark = MARKS.get(schema as z.ZodType);
  if (mark && "shape" in mark) return mentionsIn(mark.shape, value);
  if (mark) return typeof value === "string" ? [{ type: mark.type, name: value }] : [];
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => mentionsIn(option, value));
  if (schema instanceof z.ZodPipe) return mentionsIn(schema.in, value);
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.flatMap((item) => mentionsIn(schema.element, item));
  if (!(schema instanceof z.ZodObject && isRecord(value))) return [];
  return Object.entries(schema.shape).flatMap(([key, field]) => mentionsIn(field, value[key]));
}
