const BREAKS = [/(?<=\n\s?\n)/, /(?<=\n)/, /(?<=[.!?。]\s?)/, /(?<=\s)/, /(?:)/u];

/** Cuts text into parts of at most `limit` bytes, at the largest break that will do: paragraph, line, sentence, word. */
export function cut(text, limit, [largest, ...smaller] = BREAKS) {
  if (!largest || Buffer.byteLength(text) <= limit) return [text];
  return pack(
    text.split(largest).flatMap((part) => cut(part, limit, smaller)),
    limit,
  );
}

/** Joins neighbours while they fit. Bytes follow a model's tokens more closely than characters do. */
export function pack(parts, limit) {
  const packed = [];
  let size = Number.POSITIVE_INFINITY;
  for (const part of parts) {
    const bytes = Buffer.byteLength(part);
    if (size + bytes > limit) {
      packed.push("");
      size = 0;
    }
    packed[packed.length - 1] += part;
    size += bytes;
  }
  return packed;
}
